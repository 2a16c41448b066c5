#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <exception>
#include <new>

#include <CLI/Version.hpp>
#include <nlohmann/json_fwd.hpp>

#include <urlward/version.hpp>

#include "commands/commands.hpp"
#include "config/loader.hpp"
#include "input/json_lines.hpp"
#include "io/descriptor.hpp"
#include "transfer.hpp"

namespace urlward::cli {
namespace {

struct command {
  std::string_view name;
  std::string_view summary;
  status (*run)(arguments, output&);
};

constexpr auto commands = std::to_array<command>({
    {"lint", "Report homographs, disguised hosts and other deceptive URLs", run_lint},
    {"scan", "Find the URLs in files and folders, and lint them", run_scan},
    {"normalize", "Print each URL in normal form, edited if asked", run_normalize},
    {"parse", "Print the parts of each URL", run_parse},
    {"explain", "Show how a URL is read, and which host it contacts", run_explain},
    {"rules", "List the lint rules, or explain one", run_rules},
    {"host", "Convert and lint host names, and give their public suffixes", run_host},
    {"match", "Print the lines whose URL is in a blocklist, as grep would", run_match},
    {"check", "Say whether a URL from a stranger may be fetched (SSRF)", run_check},
    {"fetch", "Fetch a URL, connecting only to checked addresses", run_fetch},
    {"proxy", "Run a forward proxy that connects only to checked addresses", run_proxy},
    {"run", "Run any program behind that proxy, with no other way out", run_run},
    {"data", "Show or update the HSTS, suffix and popular-name lists", run_data},
});

std::string help_text() {
  constexpr std::size_t name_width = 11;
  std::string text =
      "urlward says where a URL really goes, before anything fetches it.\n\n"
      "Usage: urlward COMMAND [OPTIONS] [--] [URL...]\n"
      "       urlward help [COMMAND]\n"
      "       urlward -V, --version\n\nCommands:\n";
  for (const command& each : commands) {
    text.append("  ").append(each.name).append(name_width - each.name.size(), ' ');
    text.append(each.summary).append("\n");
  }
  return text +
         "\nExamples:\n"
         "  urlward lint 'https://paypal.com@a.example/'\n"
         "  urlward scan docs README.md\n"
         "  urlward normalize --level key --unique -f urls.txt\n"
         "  urlward fetch -o page.html -- \"$url\"\n\n"
         "Exit status: 0 all is well; 1 a finding, an invalid URL or a refusal; 2 wrong\n"
         "usage, or a file that cannot be read or written; 3 a look-up or transfer failed.\n";
}

std::string version_text() {
  std::vector<component_version> all = versions();
  all.push_back({"RE2", detail::regex_library_version()});
  if (can_have_libcurl()) {
    require_libcurl("--version", {});
    all.push_back({"libcurl", libcurl_version()});
  }
  all.push_back({"CLI11", CLI11_VERSION});
  all.push_back({"nlohmann-json", concat(std::to_string(NLOHMANN_JSON_VERSION_MAJOR), ".",
                                         std::to_string(NLOHMANN_JSON_VERSION_MINOR), ".",
                                         std::to_string(NLOHMANN_JSON_VERSION_PATCH))});
  all.push_back({"simdjson", json_library_version()});
  all.push_back({"toml++", detail::toml_library_version()});
  std::string text;
  for (const auto& [name, version] : all) text.append(name).append(" ").append(version) += '\n';
  return text;
}

const command& find_command(const std::string& name) {
  const auto* const found = std::ranges::find(commands, name, &command::name);
  if (found != commands.end()) return *found;
  std::vector<std::string_view> names{"help", "--version"};
  for (const command& each : commands) names.push_back(each.name);
  const std::string hint = name.find_first_of(":/.") == npos
                               ? concat("the nearest is '", nearest(name, names), "'")
                               : "put one before it, such as 'lint' for a URL or 'scan' for a file";
  throw usage_error{"there is no command '" + masked(name) + "'; " + hint +
                    "\nSee 'urlward --help'."};
}

status dispatch(arguments args, output& out) {
  if (args.empty()) {
    out.write_stderr(help_text());
    return status::usage_error;
  }
  const std::string& first = args.front();
  const auto asks_for_help = [](const std::string& word) {
    return is_listed(word, " help --help -h ");
  };
  if (first == "help" && args.size() > 1 && !asks_for_help(args[1])) {
    // Only "data" has a second word. Any other would be taken for an operand or an option's name.
    const arguments second = args.subspan(2).first(args[1] == "data" && args.size() > 2 ? 1 : 0);
    std::vector<std::string> request{second.begin(), second.end()};
    request.emplace_back("--help");
    return find_command(args[1]).run(request, out);
  }
  if (asks_for_help(first)) {
    out.results() += help_text();
  } else if (first == "--version" || first == "-V") {
    out.results() += version_text();
  } else {
    return find_command(first).run(args.subspan(1), out);
  }
  return status::ok;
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
