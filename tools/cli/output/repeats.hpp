// One notation that is used 300 times is one problem, so people see only its first findings.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace urlward::cli {

/// What the findings of one group have in common.
struct finding_group {
  std::string rule;
  std::string host;
  /// This is a line for urlward.toml that silences the finding, or empty if only `ignore` does.
  std::string setting;
};

class repeats {
 public:
  /// Counts a finding, and returns whether it is among the first of its group.
  bool admits(const finding_group& group);

  /// Says what was left out of each group, and how to silence it.
  [[nodiscard]] std::string summary() const;

 private:
  struct tally {
    std::uint64_t count;
    std::string setting;
  };

  std::map<std::pair<std::string, std::string>, tally> groups_;
};

/// The host is empty if the URL has none.
finding_group group_of(std::string_view url, const std::string& rule);

}  // namespace urlward::cli
