#include "files/tracked_files.hpp"

#include "files/captured_output.hpp"
#include "io/descriptor.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

namespace fs = std::filesystem;

/// A repository's configuration can name programs, and listing its index reaches two kinds of them:
/// the file system monitor, and a transport that fetches what a partial clone lacks. Both are off
/// here, and so are hooks. The caller's own GIT_ variables would speak of another repository.
std::string ask_git(const std::string& top) {
  // Git would wait for ever on a pipe that stands in the place of one of its files.
  return capture_output({.words = {"git", "-C", top, "--git-dir=.git", "--work-tree=.",
                                   "--no-pager", "--no-optional-locks", "-c", "core.fsmonitor=",
                                   "-c", "core.hooksPath=/dev/null", "ls-files", "--cached", "-z"},
                         .variables = {{"GIT_ALLOW_PROTOCOL=", "GIT_NO_LAZY_FETCH=1",
                                        concat("PATH=", environment("PATH"))}},
                         .time_limit = std::chrono::seconds{20},
                         .size_limit = std::size_t{1} << 30U});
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
