#include <urlward/detail/url_template.hpp>
#include <urlward/parser.hpp>

#include "commands/commands.hpp"
#include "files/fixer.hpp"
#include "files/mail.hpp"
#include "files/walker.hpp"
#include "io/descriptor.hpp"
#include "output/records.hpp"
#include "output/report.hpp"
#include "output/thread_pool.hpp"

namespace urlward::cli {
namespace {

constexpr std::uint64_t bytes_in_batch = std::uint64_t{1} << 20U;
constexpr std::uint64_t files_in_batch = 256;
constexpr std::uint64_t large_file = std::uint64_t{16} << 20U;

/// The threads share this.
struct scan_state {
  limits bounds;
  lint_settings settings{bounds};
  report shown;
  fixer fixes;
  skipped_files skipped;
  detail::scan_options options;
};

/// Reports on one file.
class file_scanner {
 public:
  file_scanner(scan_state& state, const file_job& job, output& to)
      : state_(state),
        job_(job),
        to_(to),
        source_(job.path == "-" ? "<stdin>" : std::string_view{job.path}) {}

  status run() {
    try {
      if (job_.skip) {
        skip(*job_.skip);
      } else if (state_.fixes.is_on() && job_.size == UINT64_MAX) {
        fail("cannot fix " + masked(source_) + ": it is not a regular file");
      } else {
        detail::scan_file(job_.setup->checker, make_request());
      }
    } catch (const io::read_error& cause) {
      fail(cause.about(job_.path));
    }
    to_.flush_if_full();
    return highest_;
  }

 private:
  detail::scan_request make_request() {
    detail::scan_request request{
        .path = job_.path,
        .name = job_.path_in_project(),
        .options = state_.options,
        .on_url = [this](const detail::scanned_url& url) { show(url, nullptr); },
        .on_compressed =
            [this](std::string_view remedy) { refuse(skip_reason::compressed, remedy); },
        .on_binary = [this] { skip(skip_reason::binary); },
        .on_unmarked_encoding = [this] { skip(skip_reason::unmarked); },
        .on_mail = std::bind_front(&file_scanner::scan_mail, this)};
    if (state_.fixes.is_on()) request.rewrite = std::bind_front(&file_scanner::rewrite, this);
    return request;
  }

  void fail(const std::string& message) {
    to_.write_stderr("urlward: " + message + '\n');
    highest_ = status::usage_error;
  }

  void skip(skip_reason reason) {
    if (std::exchange(is_counted_, true)) return;
    highest_ = std::max(highest_, state_.skipped.add(to_, source_, reason, job_.named));
  }

  /// A file that the user named must be read, where one in a folder may be skipped.
  void refuse(skip_reason reason, std::string_view remedy) {
    if (job_.named) {
      fail(io::read_error{std::string{remedy}}.about(job_.path));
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
          .bare_hosts = state_.options.bare_hosts || part.names_sender};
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
    read_mail(std::move(start), more, {on_text, on_skip});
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
    show({url.text, url.is_template, url.lacks_scheme, findings, locate}, &part);
  }

  std::string rewrite(const detail::text_fixer& fix) {
    std::string text;
    highest_ =
        std::max(highest_, state_.fixes.fix_file(to_, job_.path, job_.through_link, fix, text));
    return text;
  }

  void show(const detail::scanned_url& url, const mail_part* part) {
    report& shown = state_.shown;
    shown.count_url();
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
    if (!url.findings.empty()) shown.add(to_, item, url.findings, url.locate);
    to_.flush_if_full();
  }

  void write_url(std::string_view text) {
    const std::string row = detail::escape_unsafe(text);
    (to_.results() += to_.stdout_style().is_terminal ? masked(row) : row) += '\n';
    to_.flush_if_full();
  }

  void write_record(const entry& item, std::uint64_t column, const detail::scanned_url& url,
                    const mail_part* part) {
    const std::string whole =
        url.lacks_scheme ? concat(url.text.starts_with("//") ? "https:" : "https://", url.text)
                         : "";
    const result<url_view> read =
        parser_.parse(url.lacks_scheme ? whole : url.text, {.limits = {.url = state_.bounds.url}});
    json_writer record{to_.results(), item};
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
  parser parser_;
  bool is_counted_ = false;
  status highest_ = status::ok;
};

void add_file(thread_pool& pool, scan_state& state, file_job job) {
  const std::uint64_t size = std::max(job.size, bytes_in_batch / files_in_batch);
  const auto scan = [&state, job = std::move(job)](output& to, std::size_t /*thread*/) {
    return file_scanner{state, job, to}.run();
  };
  // A large file or a pipe is held in large pieces, so only one is read at a time.
  if (size > large_file) {
    pool.run_here(scan);
  } else {
    pool.add(scan, static_cast<double>(size) / bytes_in_batch);
  }
}

void add_failure(thread_pool& pool, const std::string& message) {
  pool.run_here([&](output& to, std::size_t /*thread*/) {
    to.write_stderr("urlward: " + message + '\n');
    return status::usage_error;
  });
}

}  // namespace

status run_scan(arguments args, output& out) {
  command_line line{{
      .name = "scan",
      .operands = "[--] [PATH...]",
      .description =
          "Finds the URLs in files, folders and mail, and lints them. Nothing is contacted.\n"
          "Without paths, scans the working folder; '-' is standard input.\n"
          "To suppress a finding, write 'urlward: ignore[RULE, ...]' in a comment on the\n"
          "URL's line, or on a line of its own just above.",
      .examples = "  urlward scan\n"
                  "  urlward scan --statistics\n"
                  "  urlward scan --fix --unsafe-fixes docs README.md\n"
                  "  urlward scan --fail-on-skip suspicious.eml\n"
                  "  urlward scan --refang --bare-hosts --format urls report.txt\n"
                  "  urlward scan --isolated --format sarif -- \"$download\"",
      .takes_paths = true,
  }};
  std::vector<std::string> paths;
  std::vector<std::string> globs;
  std::size_t jobs = 0;
  scan_state state;
  auto& [bounds, settings, shown, fixes, skipped, options] = state;
  line.operands(paths);
  shown.declare(line, true);
  line.flag("--refang", options.refang,
            "Also find defanged URLs, written with 'hxxp', '[.]' and the like");
  line.flag("--bare-hosts", options.bare_hosts,
            "Also find hosts without a scheme, as in reports and logs");
  line.option("--exclude", "GLOB", globs,
              "Skip paths that match, even named ones; written as in .gitignore");
  skipped.declare(line);
  settings.declare(line);
  fixes.declare(line);
  line.number("--jobs", jobs, most_threads, "Number of threads (default: one for each core)");
  declare_limits(line, bounds);
  if (!line.parse(args, out.results())) return status::ok;
  fixes.validate(shown.is_for_people());
  options.heeds_suppressions = !settings.is_isolated();
  if (paths.empty()) paths = {"."};

  // A mistake in any folder's settings must not leave fixes or a document half done.
  if (fixes.is_on() || !shown.is_for_people()) {
    const auto nothing = [](const auto&... /*found*/) {};
    for (const std::string& path : paths) walk(path, settings, globs, {nothing, nothing});
  }
  shown.begin(out);
  thread_pool pool{out, jobs};
  std::uint64_t file_count = 0;
  const auto on_file = [&](file_job job) {
    if (!job.skip) ++file_count;
    add_file(pool, state, std::move(job));
  };
  const walk_handlers handlers{on_file, std::bind_front(add_failure, std::ref(pool))};
  for (const std::string& path : paths) walk(path, settings, globs, handlers);
  const status outcome = pool.drain();
  skipped.finish(out);
  fixes.finish(out);
  if (!fixes.only_shows()) shown.finish(out, outcome, " in " + counted(file_count, "file"));
  return outcome;
}

}  // namespace urlward::cli
