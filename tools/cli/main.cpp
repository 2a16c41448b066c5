#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <exception>
#include <new>

#include <CLI/Version.hpp>

#include <urlward/detail/settings.hpp>
#include <urlward/version.hpp>

#include "commands/commands.hpp"
#include "input/json_lines.hpp"
#include "io/descriptor.hpp"

namespace urlward::cli {
namespace {

struct command {
  std::string_view name;
  std::string_view summary;
  status (*run)(arguments, output&);
};

constexpr auto commands = std::to_array<command>({
    {"lint", "Report URLs that do not go where they seem to", run_lint},
    {"scan", "The same for the URLs in files and folders", run_scan},
    {"normalize", "Print each URL in normal form, edited if asked", run_normalize},
    {"parse", "Print the parts of each URL", run_parse},
    {"explain", "Take a URL apart, for a person", run_explain},
    {"rules", "List the rules, or explain one", run_rules},
    {"host", "Convert and check bare host names", run_host},
    {"check", "Say whether each URL may be fetched", run_check},
    {"fetch", "Fetch a URL, going only where it was checked", run_fetch},
    {"data", "Show or update the lists", run_data},
});

std::string help_text() {
  constexpr std::size_t name_width = 11;
  std::string text =
      "urlward says where a URL really goes, before anything fetches it.\n\n"
      "Usage: urlward COMMAND [OPTIONS] [--] [URL...]\n"
      "       urlward COMMAND --help\n"
      "       urlward --version\n\nCommands:\n";
  for (const command& each : commands) {
    text.append("  ").append(each.name).append(name_width - each.name.size(), ' ');
    text.append(each.summary).append("\n");
  }
  return text +
         "\nExamples:\n"
         "  urlward lint 'http://a.example\\@b.example/'\n"
         "  urlward lint --format concise -f urls.txt\n"
         "  urlward parse --format jsonl -- \"$url\"\n\n"
         "Exit status: 0 all is well; 1 a finding, an invalid URL or a refusal; 2 wrong\n"
         "usage, or a file that cannot be read or written; 3 a look-up or transfer failed.\n";
}

std::string version_text() {
  std::vector<component_version> all = versions();
  all.push_back({"CLI11", CLI11_VERSION});
  all.push_back({"nlohmann-json", json_library_version()});
  all.push_back({"toml++", detail::toml_library_version()});
  std::string text;
  for (const auto& [name, version] : all) text.append(name).append(" ").append(version) += '\n';
  return text;
}

status dispatch(arguments args, output& out) {
  if (args.empty()) {
    out.write_stderr(help_text());
    return status::usage_error;
  }
  const std::string& first = args.front();
  if (first == "--version" || first == "--help" || first == "-h") {
    out.results() += first == "--version" ? version_text() : help_text();
    return status::ok;
  }
  const auto* const found = std::ranges::find(commands, first, &command::name);
  if (found != commands.end()) return found->run(args.subspan(1), out);
  throw usage_error{"there is no command '" + masked(first) + "'\nSee 'urlward --help'."};
}

/// Fills each closed one of descriptors 0 to 2, or the next file to be opened would become that
/// stream.
void reserve_standard_descriptors() {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    // The lowest free number is this one, and the wrong direction makes each use an error.
    if (fcntl(number, F_GETFD) < 0 &&
        open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
      throw usage_error{"cannot open /dev/null: " + io::last_error()};
  }
}

/// This allocates nothing, since memory may be what failed.
void report_failure(std::string_view reason) {
  for (const std::string_view piece : {std::string_view{"urlward: "}, reason, {"\n"}}) {
    io::write_all(STDERR_FILENO, piece);
  }
}

}  // namespace
}  // namespace urlward::cli

int main(int count, char** values) {
  using namespace urlward::cli;
  // A closed pipe ends the run quietly, even under a parent that ignores the signal.
  static_cast<void>(std::signal(SIGPIPE, SIG_DFL));
  try {
    reserve_standard_descriptors();
    output out;
    const std::vector<std::string> args(values + std::min(count, 1), values + count);
    const status outcome = dispatch(args, out);
    out.flush();
    return static_cast<int>(outcome);
  } catch (const std::bad_alloc&) {
    report_failure("out of memory");
  } catch (const std::exception& failure) {
    report_failure(failure.what());
  }
  return static_cast<int>(status::usage_error);
}
