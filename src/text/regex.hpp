// Users' regular expressions. RE2 matches in linear time, whatever the pattern and the text.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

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

 private:
  std::shared_ptr<const re2::RE2> compiled_;
};

}  // namespace urlward::text
