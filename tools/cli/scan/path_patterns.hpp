// Patterns for paths, written as in .gitignore.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "scan/glob.hpp"

namespace urlward::cli {

class path_pattern {
 public:
  /// How far the parts between two "**" were sought in the folders of a path. A walk keeps this, so
  /// that the time for a path does not grow with its depth.
  struct progress {
    std::vector<std::size_t> ends;
    std::size_t next = 0;
  };

  /// Nothing for a blank line, a comment, or a pattern that is malformed and so matches nothing.
  static std::optional<path_pattern> parse(std::string_view line);

  /// It starts with '!'.
  [[nodiscard]] bool keeps() const { return keeps_; }

  /// `names` lead from the pattern's folder to the file, and are at least one.
  bool matches(std::span<const std::string> names, bool is_folder, progress& known) const;

  /// Forgets what rests on more than the first `depth` names.
  void rewind(progress& known, std::size_t depth) const;

 private:
  using run = std::vector<glob>;

  /// With a "**" between each two.
  std::vector<run> runs_{1};
  bool keeps_ = false;
  bool only_folders_ = false;
};

/// The patterns of --exclude, or of `exclude` in urlward.toml.
class path_patterns {
 public:
  /// `folder` is absolute, and patterns count from there.
  explicit path_patterns(std::string folder = "/");

  /// Unlike git, this takes "./docs" for "/docs", as a shell completes it.
  void add(std::string_view line);

  [[nodiscard]] bool excludes(std::string_view absolute_path, bool is_folder) const;

 private:
  std::string folder_;
  std::vector<path_pattern> patterns_;
};

/// The .gitignore files that apply as a walk goes down and up.
class ignore_stack {
 public:
  void enter(std::string name);
  void leave();

  /// The current folder is the top of a repository, where the files above it do not count.
  void start_repository() { levels_.back().first_heeded = patterns_.size(); }
  /// The bytes of the current folder's file.
  void add_file(std::string_view text);

  /// For a name in the current folder.
  bool ignores(std::string name, bool is_folder);

 private:
  struct placed_pattern {
    path_pattern pattern;
    std::size_t depth;
    path_pattern::progress known{};
  };
  struct level {
    std::size_t first_own = 0;
    std::size_t first_heeded = 0;
  };

  std::vector<std::string> names_;
  std::vector<level> levels_{1};
  std::vector<placed_pattern> patterns_;
};

}  // namespace urlward::cli
