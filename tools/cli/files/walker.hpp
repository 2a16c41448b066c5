// The files under a path that are to be scanned.
#pragma once

#include <filesystem>

#include "files/skipped_files.hpp"
#include "options/settings.hpp"

namespace urlward::cli {

struct file_job {
  /// The file is shown by this path, and opened by it unless it `is_stdin`.
  std::string path;
  /// This is empty for standard input without a name.
  std::string absolute_path;
  const lint_setup* setup;
  /// For a pipe this is the largest number.
  std::uint64_t size;
  /// The user named it; it was not found in a folder.
  bool named = false;
  bool through_link = false;
  /// This tells a test by its folder. It is the same however the operand was spelled, and leaves
  /// out where the project lies.
  std::string path_in_project{};
  std::optional<skip_reason> skip{};
  /// These rules are off for this file.
  std::vector<std::string> ignored_rules{};
  bool is_stdin = false;
};

struct walk_handlers {
  std::function<void(file_job)> on_file;
  /// These two get the whole message.
  std::function<void(const std::string&)> on_unreadable;
  std::function<void(const std::string&)> on_warning;
};

struct walk_options {
  std::vector<std::string> excluded;
  /// Standard input is taken for the file at this path.
  std::optional<std::string> stdin_name;
};

/// The result has no dot segments and no final slash.
std::filesystem::path absolute_path(const std::string& path);

/// Visits the files in the order of their names. A link is followed only when it is one of `paths`.
void walk(const std::vector<std::string>& paths, lint_settings& settings,
          const walk_options& options, const walk_handlers& handlers);

}  // namespace urlward::cli
