#include <algorithm>
#include <utility>

#include "commands.hpp"
#include "excerpt.hpp"
#include "fixer.hpp"
#include "input.hpp"
#include "report.hpp"
#include "scan/document.hpp"
#include "scan/findings.hpp"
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

/// Scans one file at a time. Each thread has its own.
class file_scanner {
 public:
  /// Only the main thread's output may be flushed.
  file_scanner(output& to, bool may_flush, report& shown, fixer& fixes)
      : to_(to), may_flush_(may_flush), shown_(shown), fixes_(fixes) {}

  status scan(const file_job& job) {
    job_ = &job;
    highest_ = status::ok;
    try {
      if (read_pieces() && fixes_.is_on()) fix_and_report();
    } catch (const compressed& cause) {
      if (job.named) fail(cause.what());
    } catch (const unreadable& cause) {
      fail(cause.what());
    }
    return highest_;
  }

 private:
  void fail(std::string_view cause) {
    complain_of_file(to_, job_->path, cause);
    highest_ = status::trouble;
  }

  /// False for a binary file. One that is to be fixed is only looked at.
  bool read_pieces() {
    const bool is_stream = job_->size == UINT64_MAX;
    if (fixes_.is_on() && is_stream) {
      to_.complain("urlward: cannot fix " + masked(source()) + ": it is not a regular file\n");
      highest_ = status::trouble;
      return false;
    }
    piece_reader reader{job_->path};
    if (!reader.next(piece_)) return false;
    kind_ = syntax_of(job_->path, piece_);
    if (is_binary(piece_, kind_)) {
      if (job_->named)
        to_.complain("urlward: " + masked(source()) + " is binary, and was not scanned\n");
      return false;
    }
    if (fixes_.is_on()) return true;
    document file{kind_, *job_->setup};
    do {
      file.read(piece_, reader.has_more(), std::bind_front(&file_scanner::show, this));
    } while (reader.next(piece_));
    return true;
  }

  void fix_and_report() {
    const auto search = [&](const std::string& text, const fixer::collector& collect) {
      document{kind_, *job_->setup}.read(
          text, false, [&](const found_url& url, const auto& findings, auto& /*positions*/) {
            collect(findings, std::bind_front(&found_url::locate, &url));
          });
    };
    highest_ = fixes_.fix_file(to_, job_->path, editable_file{job_->path}, job_->through_link,
                               search, piece_);
    document{kind_, *job_->setup}.read(piece_, false, std::bind_front(&file_scanner::show, this));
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
    const entry item{source(), start.line, 0,
                     is_too_long ? text.substr(0, character_start(text, 200)) : text};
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
    if (may_flush_) to_.flush_if_full();
  }

  output& to_;
  bool may_flush_;
  report& shown_;
  fixer& fixes_;
  parser parser_;
  std::string piece_;

  const file_job* job_ = nullptr;
  syntax kind_ = syntax::plain;
  status highest_ = status::ok;
};

/// Shares small files among threads. A large one is scanned here, so that its output can stream.
class file_queue {
 public:
  file_queue(output& out, std::size_t threads, report& shown, fixer& fixes)
      : out_(out),
        shown_(shown),
        fixes_(fixes),
        own_(out, true, shown, fixes),
        shares_(threads > 1),
        work_(out, threads) {}

  void add(file_job job) {
    ++count_;
    if (!shares_ || job.size > 4 * bytes_in_batch) {
      highest_ = std::max(drain(), own_.scan(job));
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
      file_scanner scanner{to, false, shown_, fixes_};
      status highest = status::ok;
      for (const file_job& job : jobs) highest = std::max(highest, scanner.scan(job));
      return highest;
    });
  }

  output& out_;
  report& shown_;
  fixer& fixes_;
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
  report shown;
  lint_settings settings{bounds};
  fixer fixes;
  line.operands(paths);
  shown.declare(line);
  line.option("--exclude", "GLOB", globs, "Leave these paths out; written as in .gitignore");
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
  file_queue queue{out, thread_count(jobs), shown, fixes};
  const walk_handlers handlers{std::bind_front(&file_queue::add, &queue),
                               std::bind_front(&file_queue::add_unreadable, &queue)};
  for (const std::string& path : paths) walk(path, settings, globs, handlers);
  const status outcome = queue.drain();
  fixes.finish(out);
  if (!fixes.only_shows()) shown.finish(out, outcome, " in " + counted(queue.count(), "file"));
  return outcome;
}

}  // namespace urlward::cli
