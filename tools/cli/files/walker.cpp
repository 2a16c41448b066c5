#include "files/walker.hpp"

#include <dirent.h>
#include <sys/stat.h>

#include <cerrno>
#include <climits>
#include <filesystem>

#include "files/editable_file.hpp"
#include "files/gitignore.hpp"

namespace urlward::cli {
namespace {

namespace fs = std::filesystem;
using file_status = struct stat;

std::string joined(const std::string& folder, std::string_view name) {
  return (folder + (folder.empty() || folder.ends_with('/') ? "" : "/")).append(name);
}

/// The result has no dot segments and no final slash.
fs::path absolute_path(const std::string& path) {
  const fs::path whole = fs::absolute(path.empty() ? "." : path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

/// A path as the system is asked for it. The system follows each name of a path anew, so in a deep
/// tree paths count from a folder on the way, which is kept open.
struct anchored_path {
  int anchor = AT_FDCWD;
  std::string rest;
};
constexpr std::size_t longest_from_anchor = 128;

struct folder_closer {
  void operator()(DIR* folder) const { closedir(folder); }
};
using open_folder = std::unique_ptr<DIR, folder_closer>;

/// Returns null, with `errno` set, on failure.
open_folder open_at(const anchored_path& path) {
  io::descriptor file{path.rest, O_RDONLY | O_DIRECTORY, 0, path.anchor};
  open_folder folder{file < 0 ? nullptr : fdopendir(file)};
  if (folder) file.release();
  return folder;
}

/// The bytes are not decoded, since to git a file in UTF-16 ignores nothing.
std::string read_ignore_file(const anchored_path& folder, const std::string& shown) {
  try {
    return io::read_all(io::open_for_reading(joined(folder.rest, ".gitignore"), folder.anchor),
                        std::size_t{16} << 20U);
  } catch (const io::read_error& cause) {
    throw usage_error{cause.about(joined(shown, ".gitignore"))};
  }
}

std::optional<skip_reason> reason_to_skip(std::string_view name, const file_status& status) {
  if (S_ISLNK(status.st_mode)) return skip_reason::link;
  if (!S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) return skip_reason::special;
  return io::is_leftover(name, status.st_ino) ? std::optional{skip_reason::leftover} : std::nullopt;
}

class walker {
 public:
  walker(lint_settings& settings, const std::vector<std::string>& globs,
         const walk_handlers& handlers)
      : settings_(settings), globs_(globs), handlers_(handlers) {}

  void start(const std::string& path) {
    file_status status{};
    if (stat(path.c_str(), &status) != 0) {
      report_unreadable(path, errno);
      return;
    }
    const bool is_folder = S_ISDIR(status.st_mode);
    const fs::path whole = absolute_path(path);
    through_link_ = passes_through_link(path);
    const lint_setup& setup = settings_.for_folder(whole);
    // Outside the working folder, the patterns count from the path that was given.
    const fs::path top = is_folder ? whole : whole.parent_path();
    const bool is_inside = !whole.lexically_relative(absolute_path(".")).native().starts_with("..");
    excluded_.emplace(is_inside ? absolute_path(".") : top, globs_);
    if (is_excluded_on_the_way(whole, is_folder)) return;
    if (!is_folder) {
      const std::uint64_t size =
          S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : UINT64_MAX;
      handlers_.on_file({path, &setup, size, true, through_link_, path.rfind('/') + 1});
      return;
    }
    operand_size_ = path.size();
    if (!settings_.is_isolated()) read_ignore_files_above(whole);
    enter(path == "." || path == "./" ? "" : path, whole, {.rest = path}, setup);
  }

 private:
  struct child {
    std::string name;
    bool is_folder;
    std::uint64_t size;
    std::optional<skip_reason> skip;
  };

  void report_unreadable(const std::string& path, int failure) const {
    handlers_.on_unreadable(io::read_error{std::generic_category().message(failure)}.about(path));
  }

  /// Judges the path and each folder above it, as a walk from the top would have.
  bool is_excluded_on_the_way(fs::path path, bool is_folder) {
    for (; path.has_relative_path(); path = path.parent_path(), is_folder = true) {
      if (leaves_out(path, is_folder, settings_.for_folder(path.parent_path()))) return true;
    }
    return false;
  }

  /// Reads them up to the top of the repository. Outside a repository none counts.
  void read_ignore_files_above(fs::path folder) {
    std::vector<std::string> names;
    std::error_code ignored;
    for (; !fs::exists(folder / ".git", ignored); folder = folder.parent_path()) {
      if (!folder.has_relative_path()) return;
      names.push_back(folder.filename());
    }
    for (; !names.empty(); names.pop_back()) {
      if (fs::is_regular_file(fs::symlink_status(folder / ".gitignore", ignored)))
        ignored_.add_file(read_ignore_file({.rest = folder}, folder));
      ignored_.enter(names.back());
      folder /= names.back();
    }
  }

  /// `folder` is null if it has just failed to open.
  [[nodiscard]] std::vector<child> list(const open_folder& folder, const std::string& shown) const {
    std::vector<child> children;
    const int descriptor = folder ? dirfd(folder.get()) : -1;
    while (descriptor >= 0) {
      errno = 0;
      const dirent* const entry = readdir(folder.get());  // NOLINT(concurrency-mt-unsafe): its own
      if (entry == nullptr) break;
      const std::string name = static_cast<const char*>(entry->d_name);
      if (name == "." || name == "..") continue;
      file_status status{};
      if (fstatat(descriptor, name.c_str(), &status, AT_SYMLINK_NOFOLLOW) != 0) {
        const int failure = errno;
        report_unreadable(joined(shown, name), failure);
      } else {
        children.push_back({name, S_ISDIR(status.st_mode),
                            static_cast<std::uint64_t>(status.st_size),
                            reason_to_skip(name, status)});
      }
    }
    if (const int failure = errno; failure != 0)
      report_unreadable(shown.empty() ? "." : shown, failure);
    std::ranges::sort(children, {}, &child::name);
    return children;
  }

  bool leaves_out(const std::string& path, bool is_folder, const lint_setup& setup) {
    exclusion_test& by_settings =
        tests_.try_emplace(&setup, setup.folder, setup.exclude).first->second;
    return (excluded_ && excluded_->excludes(path, is_folder)) ||
           by_settings.excludes(path, is_folder);
  }

  // NOLINTNEXTLINE(misc-no-recursion): the length of a path is limited
  void enter(const std::string& shown, const std::string& absolute, anchored_path here,
             const lint_setup& outer) {
    // Its files could not be opened by the paths that are shown.
    if (shown.size() >= PATH_MAX) {
      report_unreadable(shown, ENAMETOOLONG);
      return;
    }
    open_folder folder = open_at(here);
    const std::vector<child> children = list(folder, shown);
    if (folder && here.rest.size() > longest_from_anchor) {
      here = {dirfd(folder.get()), "."};
    } else {
      folder.reset();
    }
    const auto has_file = [&](std::string_view name) {
      return std::ranges::any_of(children, [&](const child& each) {
        return each.name == name && !each.is_folder && !each.skip;
      });
    };
    const lint_setup& setup =
        has_file(lint_settings::file_name) ? settings_.for_folder(absolute) : outer;
    if (std::ranges::count(children, ".git", &child::name) != 0) ignored_.start_repository();
    if (!settings_.is_isolated() && has_file(".gitignore"))
      ignored_.add_file(read_ignore_file(here, shown));
    for (const child& each : children) {
      const std::string path = joined(absolute, each.name);
      if ((each.is_folder && each.name == ".git") || leaves_out(path, each.is_folder, setup) ||
          ignored_.ignores(each.name, each.is_folder))
        continue;
      if (each.is_folder) {
        ignored_.enter(each.name);
        enter(joined(shown, each.name), path, {here.anchor, joined(here.rest, each.name)}, setup);
        ignored_.leave();
      } else {
        handlers_.on_file({joined(shown, each.name), &setup, each.size, false, through_link_,
                           operand_size_, each.skip});
      }
    }
  }

  lint_settings& settings_;
  const std::vector<std::string>& globs_;
  const walk_handlers& handlers_;
  std::optional<exclusion_test> excluded_;
  std::map<const lint_setup*, exclusion_test> tests_;
  ignore_stack ignored_;
  std::size_t operand_size_ = 0;
  bool through_link_ = false;
};

}  // namespace

void walk(const std::string& path, lint_settings& settings,
          const std::vector<std::string>& excluded, const walk_handlers& handlers) {
  if (path == "-") {
    handlers.on_file({path, &settings.for_working_folder(), UINT64_MAX, true});
  } else {
    walker{settings, excluded, handlers}.start(path);
  }
}

}  // namespace urlward::cli
