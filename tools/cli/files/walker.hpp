// The files under a path that are to be scanned.
#pragma once

#include "files/skipped_files.hpp"
#include "options/settings.hpp"

namespace urlward::cli {

struct file_job {
  /// The file is shown and opened by this path.
  std::string path;
  const lint_setup* setup;
  /// For a pipe this is the largest number.
  std::uint64_t size;
  /// The user named it; it was not found in a folder.
  bool named = false;
  bool through_link = false;
  /// This much of `path` is the folder that was named, or that holds the file that was named.
  std::size_t operand_size = 0;
  std::optional<skip_reason> skip{};

  /// Where a project lies in the file system says nothing about its files.
  [[nodiscard]] std::string_view path_in_project() const {
    return std::string_view{path}.substr(path.starts_with('/') ? operand_size : 0);
  }
};

struct walk_handlers {
  std::function<void(file_job)> on_file;
  /// This gets the whole message.
  std::function<void(const std::string&)> on_unreadable;
};

/// Visits the files in the order of their names. A link is followed only when it is `path` itself.
void walk(const std::string& path, lint_settings& settings,
          const std::vector<std::string>& excluded, const walk_handlers& handlers);

}  // namespace urlward::cli
