// The files under a path that are to be scanned.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "lint_settings.hpp"
#include "scan/skipped_files.hpp"

namespace urlward::cli {

struct file_job {
  /// As it is shown, and opened.
  std::string path;
  const lint_setup* setup;
  /// The largest number for a pipe.
  std::uint64_t size;
  /// It was named, and not found in a folder.
  bool named = false;
  bool through_link = false;
  /// The size of the folder that was named, or that holds the file that was named.
  std::size_t operand_size = 0;
  std::optional<skip_reason> skip{};

  /// Where a project lies in the file system says nothing about its files.
  [[nodiscard]] std::string_view path_in_project() const {
    return std::string_view{path}.substr(path.starts_with('/') ? operand_size : 0);
  }
};

struct walk_handlers {
  std::function<void(file_job)> on_file;
  /// With the path and the cause.
  std::function<void(const std::string&, const std::string&)> on_unreadable;
};

/// In the order of their names. A link is followed only when it is `path` itself.
void walk(const std::string& path, lint_settings& settings,
          const std::vector<std::string>& excluded, const walk_handlers& handlers);

}  // namespace urlward::cli
