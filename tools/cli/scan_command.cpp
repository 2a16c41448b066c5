#include <algorithm>
#include <set>
#include <utility>

#include "commands.hpp"
#include "excerpt.hpp"
#include "fixer.hpp"
#include "input.hpp"
#include "report.hpp"
#include "scan/ascii.hpp"
#include "scan/document.hpp"
#include "scan/findings.hpp"
#include "scan/piece_reader.hpp"
#include "scan/walker.hpp"
#include "unicode.hpp"
#include "url_parts.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t files_in_batch = 256;
constexpr std::uint64_t bytes_in_batch = std::uint64_t{4} << 20U;

void complain_of_file(output& to, const std::string& path, std::string_view cause) {
  to.complain(("urlward: cannot read " + masked(path) + ": ").append(cause) += '\n');
}

/// A signature alone proves nothing: a script may start with one.
std::optional<compression> real_compression(std::string_view start) {
  const std::optional<compression> claimed = compression_of(start);
  std::string_view rest = claimed ? start.substr(claimed->signature_size) : "";
  while (!rest.empty()) {
    const character c = take_character(rest);
    if (c.value == 0 || !c.valid) return claimed;
  }
  return std::nullopt;
}

/// Without a byte-order mark, UTF-16 and UTF-32 look like text with NULs, in which no URL is found.
bool has_undecoded_url(std::string_view text) {
  using namespace std::string_view_literals;
  return text.find('\0') != nowhere && holds_any(text, {":\0/\0/"sv, ":\0\0\0/\0\0\0/"sv});
}

/// What the threads share.
struct scan_results {
  report shown;
  fixer fixes;
  skipped_files skipped;
};

/// Scans one file at a time. Each thread has its own.
class file_scanner {
 public:
  file_scanner(output& to, scan_results& results)
      : to_(to), shown_(results.shown), fixes_(results.fixes), skipped_(results.skipped) {}

  status scan(const file_job& job) {
    job_ = &job;
    highest_ = status::ok;
    is_counted_ = false;
    try {
      if (job.skip) {
        skip(*job.skip);
      } else if (fixes_.is_on() && job.size == UINT64_MAX) {
        to_.complain("urlward: cannot fix " + masked(source()) + ": it is not a regular file\n");
        highest_ = status::trouble;
      } else {
        piece_reader reader{job.path};
        if (is_worth_reading(reader.start())) read(reader);
      }
    } catch (const unreadable& cause) {
      fail(cause.what());
    }
    to_.flush_if_full();
    return highest_;
  }

 private:
  void fail(std::string_view cause) {
    complain_of_file(to_, job_->path, cause);
    highest_ = status::trouble;
  }

  void skip(skip_reason reason) {
    if (std::exchange(is_counted_, true)) return;
    highest_ = std::max(highest_, skipped_.add(to_, source(), reason, job_->named));
  }

  /// Reports the file if it is not, or if its bytes are not all that there is to read.
  bool is_worth_reading(std::string_view start) {
    const bool is_text = is_declared_text(job_->path, start);
    if (const std::optional<compression> packed = real_compression(start)) {
      if (job_->named) {
        fail(packed->remedy);
      } else {
        skip(skip_reason::compressed);
      }
      return is_text;
    }
    if (is_text || start.find('\0') == std::string_view::npos) return true;
    skip(skip_reason::binary);
    return false;
  }

  void read(piece_reader& reader) {
    const syntax kind = syntax_of(job_->path, reader.start());
    const dialect for_fixes = dialect_of(job_->path_in_project(), kind, reader.start());
    const bool is_fixed = fixes_.is_on() && for_fixes != dialect::none;
    if (is_fixed) fix_and_report(kind, for_fixes);
    if (is_fixed && !reader.has_raw_form()) return;
    document decoded{kind, for_fixes, *job_->setup};
    document raw{kind, dialect::none, *job_->setup};
    // A shell drops NULs, and so may see the same URL in the raw bytes as the decoder does.
    const bool may_repeat = kind == syntax::shell && reader.has_raw_form();
    std::set<std::string> seen;
    const auto show_once = [&](const found_url& url, const auto& findings, auto& positions) {
      if (may_repeat && !piece_.is_raw) seen.insert(url.text);
      if (!piece_.is_raw || !seen.contains(url.text)) show(url, findings, positions);
    };
    while (reader.next(piece_)) {
      if (is_fixed && !piece_.is_raw) continue;
      if (!piece_.is_raw && has_undecoded_url(piece_.text)) skip(skip_reason::unmarked);
      if (kind == syntax::shell) std::erase(piece_.text, '\0');
      (piece_.is_raw ? raw : decoded).read(piece_.text, piece_.more_follows, show_once);
    }
  }

  void fix_and_report(syntax kind, dialect for_fixes) {
    const auto search = [&](const std::string& text, const fixer::collector& collect) {
      document{kind, for_fixes, *job_->setup}.read(
          text, false, [&](const found_url& url, const auto& findings, auto& /*positions*/) {
            collect(findings, std::bind_front(&found_url::locate, &url));
          });
    };
    highest_ = fixes_.fix_file(to_, job_->path, editable_file{job_->path}, job_->through_link,
                               search, piece_.text);
    if (has_undecoded_url(piece_.text)) skip(skip_reason::unmarked);
    document{kind, for_fixes, *job_->setup}.read(piece_.text, false,
                                                 std::bind_front(&file_scanner::show, this));
  }

  [[nodiscard]] std::string_view source() const {
    return job_->path == "-" ? "<stdin>" : std::string_view{job_->path};
  }

  void show(const found_url& url, const std::vector<finding>& findings,
            position_finder& positions) {
    shown_.count_url();
    highest_ = std::max(highest_, job_->setup->selection.outcome(findings));
    if (fixes_.only_shows()) {
      fixes_.count_unfixed(findings.size());
      return;
    }
    if (findings.empty() && !shown_.wants_records()) return;
    const position start = positions.at(url.start);
    const bool is_too_long = url.text.size() > job_->setup->longest_url;
    const std::string_view text = url.text;
    entry item{source(), start.line, 0, text};
    if (is_too_long) {
      item.text = text.substr(0, character_start(text, 200));
      item.refusal = {name(errc::url_too_long), {}, ""};
    }
    if (shown_.wants_records()) {
      const result<url_view> read =
          parser_.parse(text, {.limits = {.url = job_->setup->longest_url}});
      json_writer record{to_.results(), item};
      record.number("column", start.column);
      write_lint_fields(record, read && !is_template(url) ? std::optional{*read} : std::nullopt,
                        findings);
      record.finish();
    }
    if (!findings.empty()) {
      shown_.add(to_, item, findings, [&](byte_span span) {
        position_finder within = positions;
        return region{within.at(url.locate(span.start)), within.at(url.locate(span.end))};
      });
    }
    to_.flush_if_full();
  }

  output& to_;
  report& shown_;
  fixer& fixes_;
  skipped_files& skipped_;
  parser parser_;
  piece piece_;

  const file_job* job_ = nullptr;
  bool is_counted_ = false;
  status highest_ = status::ok;
};

/// Shares small files among threads. A large one or a pipe is scanned here, so that only one at a
/// time is held in large pieces.
class file_queue {
 public:
  file_queue(output& out, std::size_t threads, scan_results& results)
      : out_(out),
        results_(results),
        own_(out, results),
        shares_(threads > 1),
        work_(out, threads) {}

  void add(file_job job) {
    if (!job.skip) ++count_;
    if (!shares_ || job.size > 4 * bytes_in_batch) {
      drain();
      highest_ = std::max(highest_, own_.scan(job));
      return;
    }
    bytes_ += job.size;
    batch_.push_back(std::move(job));
    if (batch_.size() == files_in_batch || bytes_ >= bytes_in_batch) submit();
  }

  void add_unreadable(const std::string& path, const std::string& cause) {
    drain();
    complain_of_file(out_, path, cause);
    highest_ = status::trouble;
  }

  status drain() {
    if (!batch_.empty()) submit();
    return highest_ = std::max(highest_, work_.drain());
  }

  [[nodiscard]] std::uint64_t count() const { return count_; }

 private:
  void submit() {
    bytes_ = 0;
    work_.submit([this, jobs = std::exchange(batch_, {})](output& to) {
      file_scanner scanner{to, results_};
      status highest = status::ok;
      for (const file_job& job : jobs) highest = std::max(highest, scanner.scan(job));
      return highest;
    });
  }

  output& out_;
  scan_results& results_;
  file_scanner own_;
  bool shares_;
  std::vector<file_job> batch_;
  std::uint64_t bytes_ = 0;
  std::uint64_t count_ = 0;
  status highest_ = status::ok;
  ordered_work work_;  // last, so that it waits before the rest ends
};

}  // namespace

status run_scan(arguments given, output& out) {
  command_line line{{
      .name = "scan",
      .operands = "[--] [PATH...]",
      .description = "Finds the URLs in files and folders, and lints them. Nothing is contacted.\n"
                     "Without paths, scans the working folder; '-' is standard input.",
      .examples = "  urlward scan --statistics\n"
                  "  urlward scan --fix --unsafe-fixes docs README.md\n"
                  "  urlward scan --isolated --format sarif -- \"$download\"",
      .takes_paths = true,
  }};
  std::vector<std::string> paths;
  std::vector<std::string> globs;
  std::size_t jobs = 0;
  limits bounds;
  lint_settings settings{bounds};
  scan_results results;
  report& shown = results.shown;
  fixer& fixes = results.fixes;
  line.operands(paths);
  shown.declare(line);
  line.option("--exclude", "GLOB", globs, "Leave these paths out; written as in .gitignore");
  results.skipped.declare(line);
  settings.declare(line);
  fixes.declare(line);
  line.number("--jobs", jobs, most_jobs, "Threads (default: one for each core)");
  declare_limits(line, bounds);
  if (!line.parse(given, out)) return status::ok;
  fixes.validate(shown.is_for_people());
  if (paths.empty()) paths = {"."};

  // A mistake in any folder's settings must not leave fixes or a document half done.
  if (fixes.is_on() || !shown.is_for_people()) {
    const auto nothing = [](const auto&... /*found*/) {};
    for (const std::string& path : paths) walk(path, settings, globs, {nothing, nothing});
  }
  shown.begin(out);
  file_queue queue{out, thread_count(jobs), results};
  const walk_handlers handlers{std::bind_front(&file_queue::add, &queue),
                               std::bind_front(&file_queue::add_unreadable, &queue)};
  for (const std::string& path : paths) walk(path, settings, globs, handlers);
  const status outcome = queue.drain();
  results.skipped.finish(out);
  fixes.finish(out);
  if (!fixes.only_shows()) shown.finish(out, outcome, " in " + counted(queue.count(), "file"));
  return outcome;
}

}  // namespace urlward::cli
