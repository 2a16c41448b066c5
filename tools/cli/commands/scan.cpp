#include "commands/commands.hpp"
#include "files/file_scanner.hpp"
#include "files/tracked_files.hpp"
#include "output/thread_pool.hpp"

namespace urlward::cli {
namespace {

constexpr std::uint64_t bytes_in_batch = std::uint64_t{1} << 20U;
constexpr std::uint64_t files_in_batch = 256;
constexpr std::uint64_t large_file = std::uint64_t{16} << 20U;

void add_file(thread_pool& pool, scan_state& state, file_job job) {
  const std::uint64_t size = std::max(job.size, bytes_in_batch / files_in_batch);
  const auto scan = [&state, job = std::move(job)](output& to, std::size_t /*thread*/) {
    return scan_one_file(state, job, to);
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

void add_warnings(thread_pool& pool, const std::string& lines) {
  if (lines.empty()) return;
  pool.run_here([&](output& to, std::size_t /*thread*/) {
    to.write_stderr(format_warnings(lines));
    return status::ok;
  });
}

void complete_paths(std::vector<std::string>& paths, const walk_options& options) {
  if (paths.empty()) paths = {options.stdin_name ? "-" : "."};
  if (!options.stdin_name) return;
  checked_path(*options.stdin_name);
  if (std::ranges::count(paths, "-") == 0)
    throw usage_error{"--stdin-filename names standard input, but '-' is not among the paths"};
}

/// A single path has the settings that are nearest to it, and several have the working folder's.
const lint_setup& setup_of_run(lint_settings& settings, const std::vector<std::string>& paths) {
  if (paths.size() != 1 || paths.front() == "-") return settings.for_working_folder();
  const std::filesystem::path path = absolute_path(paths.front());
  std::error_code unreadable;
  return settings.for_folder(std::filesystem::is_directory(path, unreadable) ? path
                                                                             : path.parent_path());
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
                  "  urlward scan --baseline urlward-baseline.jsonl\n"
                  "  urlward scan --fail-on-skip suspicious.eml\n"
                  "  urlward scan --pre 'pdf=pdftotext - -' reports\n"
                  "  urlward scan --refang --bare-hosts --format urls report.txt\n"
                  "  urlward scan --isolated --format sarif -- \"$download\"",
      .takes_paths = true,
  }};
  std::vector<std::string> paths;
  walk_options walking;
  std::size_t jobs = 0;
  scan_state state;
  auto& [bounds, shown, fixes, skipped, accepted, options, reports_unused, programs] = state;
  lint_settings settings{bounds};
  line.operands(paths);
  shown.declare(line, true);
  out.declare_colour(line);
  out.declare_secrets(line);
  line.add({"--refang", "", "Also find defanged URLs, written with 'hxxp', '[.]' and the like",
            &options.refang});
  line.add({"--bare-hosts", "", "Also find hosts without a scheme, as in reports and logs",
            &options.bare_hosts});
  line.add({"--exclude", "GLOB", "Skip paths that match, even named ones; written as in .gitignore",
            &walking.excluded});
  line.add({"--stdin-filename", "PATH",
            "Take standard input for the file at this path, as editors need", &walking.stdin_name});
  declare_encoding(line, options.encoding);
  programs.declare(line);
  skipped.declare(line);
  accepted.declare(line);
  line.add({"--report-unused-suppressions", "",
            "Name each suppression that silences nothing, and end with status 1", &reports_unused});
  settings.declare(line);
  fixes.declare(line);
  line.add({"--jobs", "N", "Number of threads (default: one for each core)",
            option::number{&jobs, 1, most_threads}});
  declare_limits(line, bounds);
  if (!line.parse(args, out.results())) return status::ok;
  fixes.validate(shown.is_for_people());
  if (fixes.only_shows() && accepted.is_being_written())
    throw usage_error{"--diff changes no file, and so takes no --write-baseline"};
  options.heeds_suppressions = !settings.is_isolated();
  complete_paths(paths, walking);
  accepted.open(paths, setup_of_run(settings, paths));

  // A mistake in any folder's settings must not leave fixes or a document half done.
  if (fixes.is_on() || !shown.is_for_people()) {
    const auto nothing = [](const auto&... /*found*/) {};
    walk(paths, settings, walking, {nothing, nothing, nothing});
  }
  shown.begin(out);
  thread_pool pool{out, jobs};
  std::uint64_t file_count = 0;
  const auto on_file = [&](file_job job) {
    if (state.accepted.is_at(job)) return;
    if (!job.skip) ++file_count;
    add_file(pool, state, std::move(job));
  };
  walk(paths, settings, walking,
       {on_file, std::bind_front(add_failure, std::ref(pool)),
        std::bind_front(add_warnings, std::ref(pool))});
  add_warnings(pool, settings.take_warnings());
  const status outcome = pool.drain();
  skipped.finish(out);
  fixes.finish(out);
  if (fixes.only_shows()) return outcome;
  shown.finish(out, outcome, " in " + counted(file_count, "file"), accepted.is_on());
  accepted.finish(out, outcome, shown.wants_records() || shown.wants_urls());
  return outcome;
}

}  // namespace urlward::cli
