#include "files/file_scanner.hpp"

#include <urlward/parser.hpp>

#include "io/descriptor.hpp"
#include "output/records.hpp"
#include "rewrite/rewriter.hpp"

namespace urlward::cli {
namespace {

using detail::mail_part;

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
      } else if (const converter* const program = state_.programs.find(job_.path_in_project)) {
        scan_converted(*program);
      } else {
        detail::scan_file(job_.setup->checker, opened_path(), make_request());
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
        .name = job_.path_in_project,
        .options = state_.options,
        .on_url = std::bind_front(&file_scanner::show, this),
        .on_skip = std::bind_front(&file_scanner::note_skip, this),
        .on_decoded = std::bind_front(&file_scanner::note_decoding, this),
        .on_bad_suppression = std::bind_front(&file_scanner::warn_of, this),
        .convert = std::bind_front(&file_scanner::convert_attachment, this)};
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

  void note_skip(skip_reason reason, const mail_part* part, std::string_view advice) {
    if (part != nullptr) {
      const std::string place =
          concat(source_, ":", std::to_string(part->line), ": ", part->describe());
      highest_ = std::max(highest_, state_.skipped.add(to_, place, reason, false));
      to_.flush_if_full();
    } else if (job_.named && !advice.empty()) {
      // A file that the user named must be read, where one in a folder may be skipped.
      fail(io::read_error{std::string{advice}}.about(opened_path()));
    } else {
      skip(reason);
    }
  }

  /// Runs a conversion. If that fails, it reports the file as unread and returns nothing.
  std::optional<std::string> converted(std::string_view name,
                                       const std::function<std::string()>& convert) {
    try {
      return convert();
    } catch (const io::read_error& cause) {
      highest_ = std::max(
          highest_, state_.skipped.add(to_, name, skip_reason::converter, false, cause.what()));
      return std::nullopt;
    }
  }

  std::optional<std::string> convert_attachment(std::string_view name, std::string_view bytes) {
    const converter* const program = state_.programs.find(name);
    if (program == nullptr) return std::nullopt;
    return converted(concat(source_, ": ", name), [&] { return program->run(bytes); }).value_or("");
  }

  /// The first line of the converter's text tells its format, and no file is fixed.
  void scan_converted(const converter& program) {
    const io::descriptor file = io::open_for_reading(opened_path());
    const std::optional<std::string> text = converted(source_, [&] { return program.run(file); });
    const std::string name = job_.path_in_project + "/converted";
    detail::scan_request request = make_request();
    request.name = name;
    request.options.may_fix = false;
    if (text) detail::scan_text(job_.setup->checker, *text, request);
  }

  std::string rewrite(const detail::text_fixer& fix, const std::string& encoding) {
    std::string text;
    highest_ = std::max(
        highest_, state_.fixes.fix_file(to_, job_.path, encoding, job_.through_link, fix, text));
    return text;
  }

  void show(const detail::scanned_url& url) {
    if (job_.setup->has_pattern_with(job_.absolute_path, url.text)) return;
    ++urls_;
    state_.shown.count_hidden(url.hidden_notes);
    if (url.findings.empty()) {
      show_new(url);
      return;
    }
    std::vector<finding> findings = url.findings;
    // A URL past the limit was cut short, so no entry can stand for it.
    if (state_.accepted.is_on() && url.text.size() <= state_.bounds.url)
      accepted_.accept(url.text, findings);
    for (finding& each : findings) {
      if (url.part != nullptr && !state_.shown.wants_records())
        each.message += "; in " + url.part->describe();
    }
    show_new({url.text,
              url.is_template,
              url.lacks_scheme,
              findings,
              url.hidden_notes,
              url.locate,
              {},
              url.part});
  }

  void show_new(const detail::scanned_url& url) {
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
    if (shown.wants_records()) write_record(item, start.column, url, url.part);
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
