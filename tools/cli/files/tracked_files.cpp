#include "files/tracked_files.hpp"

#include <poll.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "io/descriptor.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

namespace fs = std::filesystem;

/// A relative entry of PATH could lead into the tree that is being scanned.
std::string find_git() {
  for (const std::string_view folder : split{environment("PATH"), ':'}) {
    std::string program = concat(folder, "/git");
    if (folder.starts_with('/') && access(program.c_str(), X_OK) == 0) return program;
  }
  throw io::read_error{"git is not installed"};
}

std::vector<char*> as_pointers(std::vector<std::string>& words) {
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 1);
  for (std::string& each : words) pointers.push_back(each.data());
  pointers.push_back(nullptr);
  return pointers;
}

/// A repository's configuration can name programs, and listing its index reaches two kinds of them:
/// the file system monitor, and a transport that fetches what a partial clone lacks. Both are off
/// here, and so are hooks. The caller's own GIT_ variables would speak of another repository.
pid_t start_git(const std::string& top, int output) {
  std::vector<std::string> words{find_git(),
                                 "-C",
                                 top,
                                 "--git-dir=.git",
                                 "--work-tree=.",
                                 "--no-pager",
                                 "--no-optional-locks",
                                 "-c",
                                 "core.fsmonitor=",
                                 "-c",
                                 "core.hooksPath=/dev/null",
                                 "ls-files",
                                 "--cached",
                                 "-z"};
  std::vector<std::string> variables{"GIT_ALLOW_PROTOCOL=", "GIT_NO_LAZY_FETCH=1",
                                     concat("PATH=", environment("PATH"))};
  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
  pid_t child = 0;
  errno = posix_spawn(&child, words.front().c_str(), &actions, nullptr, as_pointers(words).data(),
                      as_pointers(variables).data());
  const std::string failure = errno == 0 ? "" : io::last_error();
  posix_spawn_file_actions_destroy(&actions);
  if (!failure.empty()) throw io::read_error{"git cannot be started: " + failure};
  return child;
}

/// Returns the paths, each with a NUL after it. Throws `io::read_error`.
std::string ask_git(const std::string& top) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw io::read_error{io::last_error()};
  const io::descriptor from_git{ends[0]};
  const pid_t child = start_git(top, io::descriptor{ends[1]});
  std::string paths;
  std::string failure;
  try {
    // Git would wait for ever on a pipe that stands in the place of one of its files.
    pollfd answer{from_git, POLLIN, 0};
    if (poll(&answer, 1, 20'000) == 0) throw io::read_error{"git gave no answer in 20 seconds"};
    paths = io::read_all(from_git, std::size_t{1} << 30U);
  } catch (const io::read_error& cause) {
    failure = cause.what();
    kill(child, SIGKILL);
  }
  int outcome = 0;
  waitpid(child, &outcome, 0);
  if (failure.empty() && outcome != 0) failure = "'git ls-files' fails there";
  if (!failure.empty()) throw io::read_error{failure};
  return paths;
}

}  // namespace

std::optional<fs::path> find_repository(fs::path folder) {
  for (std::error_code hidden; !fs::exists(folder / ".git", hidden);
       folder = folder.parent_path()) {
    if (!folder.has_relative_path()) return std::nullopt;
  }
  return folder;
}

tracked_files::tracked_files(const std::string& top) {
  // A new repository has no index, and so tracks nothing.
  std::error_code hidden;
  if (fs::is_directory(top + "/.git", hidden) && !fs::exists(top + "/.git/index", hidden)) return;
  try {
    const std::string paths = ask_git(top);
    for (const std::string_view each : split{paths, '\0'}) sorted_.emplace_back(each);
    std::ranges::sort(sorted_);
  } catch (const io::read_error& cause) {
    failure_ = cause.what();
  }
}

bool tracked_files::has(const std::string& path) const {
  const auto inside = std::ranges::lower_bound(sorted_, path + '/');
  return std::ranges::binary_search(sorted_, path) ||
         (inside != sorted_.end() && inside->starts_with(path + '/'));
}

}  // namespace urlward::cli
