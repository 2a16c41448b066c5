// Users' regular expressions. RE2 matches in linear time, whatever the pattern and the text.
#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace re2 {
class RE2;
}

namespace urlward::text {

/// A compiled pattern is immutable, cheap to copy, and safe to share between threads.
class regex {
 public:
  /// Throws std::invalid_argument for an empty or a bad pattern.
  explicit regex(const std::string& pattern);

  [[nodiscard]] const std::string& pattern() const;

  /// Returns the first match, as a piece of `text`.
  [[nodiscard]] std::optional<std::string_view> find(std::string_view text) const;
  /// This is faster, since it need not tell where.
  [[nodiscard]] bool is_in(std::string_view text) const;

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

/// Throws as `regex` does.
inline void require_regex(const std::string& pattern) { static_cast<void>(regex{pattern}); }

/// Returns the pattern for a text in which "*" is any text and "^" one separator, as in Adblock.
std::string regex_for_wildcards(std::string_view text);

/// Returns a pattern that matches what this one does, and the same in any other letter case.
std::string regex_in_any_case(const std::string& pattern);

/// Any number of patterns, of which thousands are tried in one pass over a text.
class regex_set {
 public:
  regex_set() = default;
  /// Throws as `regex` does.
  explicit regex_set(const std::vector<std::string>& patterns);

  [[nodiscard]] bool is_empty() const { return patterns_.empty(); }
  [[nodiscard]] const regex& operator[](std::size_t index) const { return patterns_[index]; }

  /// Adds the index of each pattern that is found in the text.
  void find_all(std::string_view text, std::set<std::size_t>& indices) const;
  /// Returns one of the patterns that are found in the text, or null.
  [[nodiscard]] const regex* find_any(std::string_view text) const;

 private:
  struct automaton;

  std::vector<regex> patterns_;
  /// This is null for fewer than two patterns.
  std::shared_ptr<const std::vector<automaton>> automata_;
};

}  // namespace urlward::text
