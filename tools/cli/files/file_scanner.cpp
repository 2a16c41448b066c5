#include "files/file_scanner.hpp"

#include <urlward/parser.hpp>

#include "files/mail.hpp"
#include "io/descriptor.hpp"
#include "output/records.hpp"
#include "rewrite/rewriter.hpp"

namespace urlward::cli {
namespace {

class file_scanner {
 public:
  file_scanner(scan_state& state, const file_job& job, output& to)
      : state_(state), job_(job), to_(to), source_(job.path), accepted_(state.accepted, job) {}

  status run() {
    try {
      if (job_.skip) {
        skip(*job_.skip);
      } else if (state_.fixes.is_on() && job_.size == UINT64_MAX) {
        fail("cannot fix " + (job_.is_stdin ? "standard input" : masked(source_)) +
             ": it is not a regular file");
      } else {
        detail::scan_file(job_.setup->checker, make_request());
      }
    } catch (const io::read_error& cause) {
      fail(cause.about(opened_path()));
    }
    state_.shown.count_urls(urls_);
    accepted_.finish();
    to_.flush_if_full();
    return highest_;
  }

 private:
  [[nodiscard]] std::string opened_path() const { return job_.is_stdin ? "-" : job_.path; }

  detail::scan_request make_request() {
    detail::scan_request request{
        .path = opened_path(),
        .name = job_.path_in_project,
        .options = state_.options,
        .on_url = [this](const detail::scanned_url& url) { show(url, nullptr); },
        .on_compressed =
            [this](std::string_view remedy) { refuse(skip_reason::compressed, remedy); },
        .on_binary = [this] { skip(skip_reason::binary); },
        .on_decoded = std::bind_front(&file_scanner::note_decoding, this),
        .on_mail = std::bind_front(&file_scanner::scan_mail, this),
        .on_bad_suppression = std::bind_front(&file_scanner::warn_of, this)};
    request.options.ignored_rules = job_.ignored_rules;
    if (state_.fixes.is_on()) request.rewrite = std::bind_front(&file_scanner::rewrite, this);
    return request;
  }

  void fail(const std::string& message) {
    to_.write_stderr("urlward: " + message + '\n');
    highest_ = status::usage_error;
  }

  void warn_of(const detail::bad_suppression& comment) {
    if (comment.is_unused && !state_.reports_unused_suppressions) return;
    if (comment.is_unused && job_.setup->fail_on) highest_ = std::max(highest_, status::findings);
    to_.write_stderr(
        format_warnings(concat(masked(source_), ":", std::to_string(comment.place.line), ":",
                               std::to_string(comment.place.column), ": ", comment.message)));
    to_.flush_if_full();
  }

  void skip(skip_reason reason) {
    if (std::exchange(is_counted_, true)) return;
    highest_ = std::max(highest_, state_.skipped.add(to_, source_, reason, job_.named));
  }

  void note_decoding(const detail::undecoded& left) {
    if (left.url) skip(skip_reason::undecoded_url);
    if (left.exists && !is_counted_ && !std::exchange(has_unread_text_, true))
      state_.skipped.add_undecoded();
  }

  /// A file that the user named must be read, where one in a folder may be skipped.
  void refuse(skip_reason reason, std::string_view remedy) {
    if (job_.named) {
      fail(io::read_error{std::string{remedy}}.about(opened_path()));
    } else {
      skip(reason);
    }
  }

  void scan_mail(std::string start, const detail::text_source& more) {
    if (const std::optional<std::string> failure = prepare_for_mail()) {
      refuse(skip_reason::mail, *failure);
      return;
    }
    const auto on_text = [&](const mail_part& part, std::string text, std::string_view name) {
      // A sender must not be able to excuse a link.
      const detail::scan_options options{
          .heeds_suppressions = false,
          .refang = state_.options.refang,
          .bare_hosts = state_.options.bare_hosts || part.names_sender,
          .ignored_rules = job_.ignored_rules};
      detail::scan_text(job_.setup->checker, std::move(text), name, options,
                        [&](const detail::scanned_url& url) {
                          // The sender's domain is no link, so only its findings are of interest.
                          const bool is_extra = part.names_sender && !state_.options.bare_hosts;
                          if (!is_extra || !url.lacks_scheme || !url.findings.empty())
                            show_in_mail(url, part);
                        });
    };
    const auto on_skip = [&](const mail_part& part, skip_reason reason) {
      const std::string place =
          concat(source_, ":", std::to_string(part.line), ": ", part.describe());
      highest_ = std::max(highest_, state_.skipped.add(to_, place, reason, false));
      to_.flush_if_full();
    };
    read_mail(std::move(start), more, {on_text, on_skip, state_.options.encoding});
  }

  void show_in_mail(const detail::scanned_url& url, const mail_part& part) {
    std::vector<finding> findings = url.findings;
    for (finding& each : findings) {
      if (!state_.shown.wants_records()) each.message += "; in " + part.describe();
    }
    const auto locate = [&](byte_span span) {
      if (!part.is_verbatim) return region{{part.line, 1}, {part.line, 1}};
      region where = url.locate(span);
      for (position* each : {&where.start, &where.end}) each->line += part.line - 1;
      return where;
    };
    show({url.text, url.is_template, url.lacks_scheme, findings, url.hidden_notes, locate}, &part);
  }

  std::string rewrite(const detail::text_fixer& fix, const std::string& encoding) {
    std::string text;
    highest_ = std::max(
        highest_, state_.fixes.fix_file(to_, job_.path, encoding, job_.through_link, fix, text));
    return text;
  }

  void show(const detail::scanned_url& url, const mail_part* part) {
    if (job_.setup->has_pattern_with(job_.absolute_path, url.text)) return;
    ++urls_;
    state_.shown.count_hidden(url.hidden_notes);
    // A URL past the limit was cut short, so no entry can stand for it.
    if (url.findings.empty() || !state_.accepted.is_on() || url.text.size() > state_.bounds.url) {
      show_new(url, part);
      return;
    }
    std::vector<finding> findings = url.findings;
    accepted_.accept(url.text, findings);
    show_new({url.text, url.is_template, url.lacks_scheme, findings, url.hidden_notes, url.locate},
             part);
  }

  void show_new(const detail::scanned_url& url, const mail_part* part) {
    report& shown = state_.shown;
    highest_ = std::max(highest_, status_of(url.findings, job_.setup->fail_on));
    if (state_.fixes.only_shows()) {
      state_.fixes.count_unfixed(url.findings.size());
      return;
    }
    if (shown.wants_urls() && !url.is_template && url.text.size() <= state_.bounds.url)
      write_url(url.text);
    if (url.findings.empty() && !shown.wants_records()) return;
    const position start = url.locate({}).start;
    entry item{source_, start.line, 0, url.text};
    if (url.text.size() > state_.bounds.url) {
      item.text = url.text.substr(0, character_start(url.text, 200));
      item.refusal = {std::string{name(errc::url_too_long)}, severity::error, {}, ""};
    }
    if (shown.wants_records()) write_record(item, start.column, url, part);
    if (!url.findings.empty()) shown.add(to_, item, url.findings, url.locate, &shown_);
    to_.flush_if_full();
  }

  void write_url(std::string_view text) {
    const std::string row = detail::escape_unsafe(text);
    (to_.results() += to_.stdout_style().is_terminal ? to_.stdout_style().show(row) : row) += '\n';
    to_.flush_if_full();
  }

  void write_record(const entry& item, std::uint64_t column, const detail::scanned_url& url,
                    const mail_part* part) {
    const std::string whole =
        url.lacks_scheme ? concat(url.text.starts_with("//") ? "https:" : "https://", url.text)
                         : "";
    const result<url_view> read =
        parser_.parse(url.lacks_scheme ? whole : url.text, {.limits = {.url = state_.bounds.url}});
    json_writer record{to_.results(), item, to_.stdout_style()};
    record.number("column", column);
    record.object_or_null("mail", part != nullptr, [&] {
      record.number("message", part->message);
      record.text("message_id", part->message_id);
      record.text("part", part->number.empty() ? std::nullopt : std::optional{part->number});
      record.text("type", part->type);
      record.text("filename", part->filename);
    });
    write_lint_fields(record, read && !url.is_template ? std::optional{*read} : std::nullopt,
                      url.findings, state_.bounds, url.lacks_scheme);
    record.finish();
  }

  scan_state& state_;
  const file_job& job_;
  output& to_;
  std::string_view source_;
  baseline::file_check accepted_;
  finding_counts shown_;
  std::uint64_t urls_ = 0;
  parser parser_;
  bool is_counted_ = false;
  bool has_unread_text_ = false;
  status highest_ = status::ok;
};

}  // namespace

status scan_one_file(scan_state& state, const file_job& job, output& to) {
  return file_scanner{state, job, to}.run();
}

}  // namespace urlward::cli
