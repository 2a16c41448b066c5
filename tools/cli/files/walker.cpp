#include "files/walker.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <climits>
#include <deque>

#include "files/editable_file.hpp"
#include "files/gitignore.hpp"
#include "files/tracked_files.hpp"

namespace urlward::cli {
namespace {

namespace fs = std::filesystem;
using file_status = struct stat;

std::string joined(const std::string& folder, std::string_view name) {
  return (folder + (folder.empty() || folder.ends_with('/') ? "" : "/")).append(name);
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

bool is_within(const fs::path& path, const fs::path& folder) {
  return std::ranges::mismatch(folder, path).in1 == folder.end();
}

/// Returns the folder's path from the top of its project, without links or dot segments. The top
/// is the working folder or the repository, whichever is nearer, or else the folder itself.
std::string folder_in_project(const fs::path& folder) {
  std::error_code missing;
  const fs::path real = fs::weakly_canonical(fs::absolute(folder / "."), missing) / "";
  const fs::path here = absolute_path(".");
  fs::path top = find_repository(real.parent_path()).value_or("");
  if (here.has_relative_path() && is_within(real, here) && !is_within(top, here)) top = here;
  const fs::path inside = top.empty() ? "." : real.parent_path().lexically_relative(top);
  return inside == "." ? "" : inside.native();
}

std::string file_in_project(const fs::path& file) {
  return joined(folder_in_project(file.has_parent_path() ? file.parent_path() : "."),
                file.filename().native());
}

/// The patterns of one file of settings.
class path_patterns {
 public:
  explicit path_patterns(const lint_setup& setup)
      : setup_(setup), excluded_(setup.folder, setup.exclude) {
    for (const detail::file_ignores& each : setup.per_file_ignores) {
      per_file_.emplace_back(
          setup.folder, std::vector{each.pattern.substr(each.pattern.starts_with('!') ? 1 : 0)});
    }
  }

  bool excludes(const std::string& path, bool is_folder) {
    return excluded_.excludes(path, is_folder);
  }

  std::vector<std::string> ignored_rules(const std::string& path) {
    std::vector<std::string> rules;
    for (std::size_t i = 0; i < per_file_.size(); ++i) {
      const auto& [pattern, names] = setup_.per_file_ignores[i];
      if (per_file_[i].covers(path) != pattern.starts_with('!'))
        rules.insert(rules.end(), names.begin(), names.end());
    }
    return rules;
  }

 private:
  const lint_setup& setup_;
  exclusion_test excluded_;
  std::deque<exclusion_test> per_file_;
};

/// Where a walk stands towards git.
struct git_place {
  /// This is the top of the repository, or empty outside one.
  std::string top{};
  /// A .gitignore matches the folder, so only its tracked files are read.
  bool is_ignored = false;
};

class walker {
 public:
  walker(lint_settings& settings, const walk_options& options, const walk_handlers& handlers)
      : settings_(settings), options_(options), handlers_(handlers) {}

  void start(const std::string& path) {
    if (path == "-") {
      start_stdin();
      return;
    }
    file_status status{};
    if (stat(path.c_str(), &status) != 0) {
      report_unreadable(path, errno);
      return;
    }
    const bool is_folder = S_ISDIR(status.st_mode);
    const fs::path whole = absolute_path(path);
    through_link_ = passes_through_link(path);
    const lint_setup& setup = settings_.for_folder(whole);
    if (is_excluded_on_the_way(whole, is_folder)) return;
    if (!is_folder) {
      const std::uint64_t size =
          S_ISREG(status.st_mode) ? static_cast<std::uint64_t>(status.st_size) : UINT64_MAX;
      visit({path, whole, &setup, size, true, through_link_, file_in_project(path)});
      return;
    }
    operand_size_ = joined(whole, "").size();
    operand_in_project_ = folder_in_project(path);
    ignored_ = {};
    const std::optional<fs::path> top =
        settings_.is_isolated() ? std::nullopt : find_repository(whole);
    if (top) read_ignore_files_between(*top, whole);
    enter(path == "." || path == "./" ? "" : path, whole, {.rest = path}, setup,
          {top.value_or("")});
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

  void start_stdin() {
    file_job job{"<stdin>", "", nullptr, UINT64_MAX, true};
    job.is_stdin = true;
    job.path_in_project = job.path;
    if (!options_.stdin_name) {
      job.setup = &settings_.for_working_folder();
      handlers_.on_file(std::move(job));
      return;
    }
    const fs::path whole = absolute_path(*options_.stdin_name);
    job.path = *options_.stdin_name;
    job.absolute_path = whole;
    job.setup = &settings_.for_folder(whole.parent_path());
    job.path_in_project = file_in_project(job.path);
    if (!is_excluded_on_the_way(whole, false)) {
      visit(std::move(job));
      return;
    }
    // The editor must be able to finish writing.
    for (std::array<char, 4096> dropped{}; io::read_some(STDIN_FILENO, dropped) != 0;) {
    }
  }

  void visit(file_job job) {
    job.ignored_rules = patterns_of(*job.setup).ignored_rules(job.absolute_path);
    handlers_.on_file(std::move(job));
  }

  /// Judges an operand and each folder above it, as a walk from the top would have.
  bool is_excluded_on_the_way(fs::path path, bool is_folder) {
    // Outside the working folder, the patterns count from the path that was given.
    const fs::path top = is_folder ? path : path.parent_path();
    const bool is_inside = !path.lexically_relative(absolute_path(".")).native().starts_with("..");
    excluded_.emplace(is_inside ? absolute_path(".") : top, options_.excluded);
    for (; path.has_relative_path(); path = path.parent_path(), is_folder = true) {
      if (leaves_out(path, is_folder, settings_.for_folder(path.parent_path()))) return true;
    }
    return false;
  }

  void read_ignore_files_between(fs::path folder, const fs::path& operand) {
    for (const fs::path& name : operand.lexically_relative(folder)) {
      if (name == ".") return;
      std::error_code hidden;
      if (fs::is_regular_file(fs::symlink_status(folder / ".gitignore", hidden)) &&
          settings_.accepts_owner_of(folder / ".gitignore"))
        ignored_.add_file(read_ignore_file({.rest = folder}, folder));
      ignored_.enter(name.native());
      folder /= name;
    }
  }

  /// Git is asked only when something in the repository is ignored.
  bool is_tracked(const std::string& path, const std::string& top) {
    if (top.empty()) return false;
    const auto [known, is_new] = tracked_.try_emplace(top, top);
    if (is_new && !known->second.failure().empty()) {
      handlers_.on_warning(concat(
          "in ", masked(top), ", what .gitignore matches is left out even if it is tracked, since ",
          known->second.failure()));
    }
    return known->second.has(path.substr(joined(top, "").size()));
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

  path_patterns& patterns_of(const lint_setup& setup) {
    return patterns_.try_emplace(&setup, setup).first->second;
  }

  bool leaves_out(const std::string& path, bool is_folder, const lint_setup& setup) {
    return (excluded_ && excluded_->excludes(path, is_folder)) ||
           patterns_of(setup).excludes(path, is_folder);
  }

  // NOLINTNEXTLINE(misc-no-recursion): the length of a path is limited
  void enter(const std::string& shown, const std::string& absolute, anchored_path here,
             const lint_setup& outer, git_place git) {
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
    const lint_setup& setup = std::ranges::any_of(lint_settings::file_names, has_file)
                                  ? settings_.for_folder(absolute)
                                  : outer;
    if (std::ranges::count(children, ".git", &child::name) != 0) {
      ignored_.start_repository();
      git = {absolute};
    }
    if (!settings_.is_isolated() && has_file(".gitignore"))
      ignored_.add_file(read_ignore_file(here, shown));
    for (const child& each : children) {
      const std::string path = joined(absolute, each.name);
      if ((each.is_folder && each.name == ".git") || leaves_out(path, each.is_folder, setup))
        continue;
      const bool is_ignored = git.is_ignored || ignored_.ignores(each.name, each.is_folder);
      if (is_ignored && !is_tracked(path, git.top)) continue;
      if (each.is_folder) {
        ignored_.enter(each.name);
        enter(joined(shown, each.name), path, {here.anchor, joined(here.rest, each.name)}, setup,
              {git.top, is_ignored});
        ignored_.leave();
      } else {
        visit({joined(shown, each.name), path, &setup, each.size, false, through_link_,
               joined(operand_in_project_, path.substr(operand_size_)), each.skip});
      }
    }
  }

  lint_settings& settings_;
  const walk_options& options_;
  const walk_handlers& handlers_;
  std::optional<exclusion_test> excluded_;
  std::map<const lint_setup*, path_patterns> patterns_;
  std::map<std::string, tracked_files> tracked_;
  ignore_stack ignored_;
  /// These describe the folder that is walked: the size of its absolute path with a slash, and its
  /// place in the project.
  std::size_t operand_size_ = 0;
  std::string operand_in_project_;
  bool through_link_ = false;
};

}  // namespace

fs::path absolute_path(const std::string& path) {
  const fs::path whole = fs::absolute(path.empty() ? "." : path).lexically_normal();
  return whole.has_filename() ? whole : whole.parent_path();
}

void walk(const std::vector<std::string>& paths, lint_settings& settings,
          const walk_options& options, const walk_handlers& handlers) {
  walker all{settings, options, handlers};
  for (const std::string& path : paths) all.start(path);
}

}  // namespace urlward::cli
