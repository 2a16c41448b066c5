// The comments "urlward: ignore[RULE, ...]" of one file.
#pragma once

#include <map>
#include <string>

#include "extract/positions.hpp"
#include "lint/linter.hpp"

namespace urlward::extraction {

class suppressions {
 public:
  /// The handler may be empty.
  suppressions(const detail::compiled_linter& checker, detail::suppression_handler on_fault)
      : checker_(checker), on_fault_(std::move(on_fault)) {}

  void stop_reporting() { on_fault_ = nullptr; }

  /// Reads those of the next piece, and reports the ones that are wrong.
  void read(std::string_view text, position_finder positions);

  [[nodiscard]] bool is_empty() const { return on_lines_.empty() && on_blocks_.empty(); }

  /// Whether the rule is silenced on that line. If so, the comment counts as used.
  bool silence(std::uint64_t line, const std::string& rule);

  /// Forgets those that cover only earlier lines, and reports the ones that silenced nothing.
  void finish_before(std::uint64_t line);

 private:
  struct suppression {
    detail::position place;
    bool is_used = false;
  };
  /// The key is one of a comment's rules, and the last line that it covers.
  using by_end = std::multimap<std::pair<std::string, std::uint64_t>, suppression>;

  void add_rules(std::string_view list, detail::position place, std::uint64_t last_line,
                 by_end& to);
  /// Returns false once a file has had its share of warnings.
  bool may_warn();

  const detail::compiled_linter& checker_;
  detail::suppression_handler on_fault_;
  by_end on_lines_;
  /// No two blocks overlap.
  by_end on_blocks_;
  int warnings_ = 0;
};

}  // namespace urlward::extraction
