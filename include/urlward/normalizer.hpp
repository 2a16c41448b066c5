// All that `urlward normalize` does to a URL. See docs/normalizing.md.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/lint.hpp>

namespace urlward {

namespace detail {
class text_normalizer;
}

/// Turns a text into what `urlward normalize` would print for it. It is immutable, cheap to copy,
/// and safe to share between threads.
class URLWARD_API normalizer {
 public:
  /// Each option is a flag of the command without its dashes, such as "strip-tracking", "level=key"
  /// or "get={registrable}". The linter gives the lists, the HSTS store, the limits and the
  /// protected names. Throws std::invalid_argument for a bad option.
  explicit normalizer(const std::vector<std::string>& options = {},
                      const linter& checker = linter{});

  /// Returns the normal form, or the filled template. An invalid URL is an error, and so is an edit
  /// that cannot be made. A URL that "where" drops gives empty text.
  [[nodiscard]] result<std::string> normalize(std::string_view text) const;

  /// Returns a result for each text, which is absent if the URL is invalid, is dropped by "where",
  /// or repeats an earlier one under "unique" or "unique-by". `bases` may give each text its own
  /// base, or an empty one for none. Throws std::invalid_argument if their numbers differ.
  [[nodiscard]] std::vector<std::optional<std::string>> normalize_many(
      std::span<const std::string_view> texts, std::span<const std::string_view> bases = {}) const;

 private:
  std::shared_ptr<const detail::text_normalizer> compiled_;
};

/// Returns the expressions to hash for a look-up in Google Safe Browsing (version 5), such as
/// "example.com/a/": at most 30, and none for a URL without a host.
[[nodiscard]] URLWARD_API std::vector<std::string> safe_browsing_expressions(
    const url_view& target, const lists& data = {});

}  // namespace urlward
