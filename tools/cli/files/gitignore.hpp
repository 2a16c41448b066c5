// Patterns for paths, written as in .gitignore.
#pragma once

#include <map>
#include <tuple>

#include "files/glob.hpp"

namespace urlward::cli {

/// The patterns that apply as a walk goes down and up. They form one automaton, which takes a step
/// for each folder. Each level keeps only the patterns that can match below it, and one copy of
/// equal ones, so the time for a name does not grow with its depth.
class ignore_stack {
 public:
  void enter(std::string_view name);
  void leave();

  /// The current folder is the top of a repository, where the patterns from above do not count.
  void start_repository() { levels_.back().last_unheeded = last_rank_; }

  /// These count from the current folder. A malformed pattern matches nothing.
  void add_line(std::string_view line);
  void add_file(std::string_view bytes);

  /// Tests a name in the current folder.
  [[nodiscard]] bool ignores(std::string_view name, bool is_folder) const;

 private:
  /// Later patterns rank higher. The lowest bit is set for one that starts with '!'.
  using rank = std::uint64_t;

  /// One name of a pattern, which stands for the rest of the pattern too.
  struct step {
    glob name;
    /// It follows a "**", and so is tried in every folder below the one where it was reached.
    bool floats;
    bool only_folders;
    /// This is null for the last step.
    step* next;
    /// The rank of the best pattern that has reached this floating step, or 0 if none has.
    rank reached_by = 0;
  };
  struct ranked_step {
    step* at;
    rank of;
  };
  struct level {
    /// The steps that are tried in this folder alone.
    std::vector<ranked_step> fixed{};
    /// The floating steps that were reached here, each with the rank to restore.
    std::vector<ranked_step> undo{};
    rank last_unheeded = 0;
  };

  void reach(ranked_step reached);
  /// Visits each step that is tried in the current folder and fits the name.
  template <class Visit>
  void for_each_match(std::string_view name, const Visit& visit) const;

  std::map<std::tuple<std::string, bool, bool, const step*>, step> steps_;
  std::vector<step*> floating_;
  std::vector<level> levels_{1};
  rank last_rank_ = 0;
};

/// The patterns of --exclude, or of `exclude` in urlward.toml. Testing is fastest for paths in the
/// order of a walk.
class exclusion_test {
 public:
  /// The patterns count from the absolute path `top`. Unlike git, this takes "./docs" for "/docs",
  /// since a shell completes it so.
  exclusion_test(const std::string& top, const std::vector<std::string>& patterns);
  exclusion_test(const exclusion_test&) = delete;
  exclusion_test& operator=(const exclusion_test&) = delete;
  ~exclusion_test() = default;

  bool excludes(std::string_view absolute_path, bool is_folder);

  /// Whether the patterns match the file, or any folder on the way to it.
  bool covers(std::string_view absolute_path);

 private:
  bool is_empty_;
  std::size_t top_size_;
  /// The stack's current folder, with a final slash.
  std::string folder_;
  ignore_stack stack_;
};

}  // namespace urlward::cli
