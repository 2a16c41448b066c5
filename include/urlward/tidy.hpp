#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/result.hpp>

// Help for text that was meant as a URL. It comes before the parsers, which guess nothing.

namespace urlward {

struct tidy_options {
  /// Undo what keeps a URL from being clicked: "hxxp", "[.]" and the like.
  bool refang = false;
  /// If not empty, the scheme for "example.com/x", "host:3000" and "//host".
  std::string_view default_scheme{};
};

class tidy_text;

/// With a default scheme, text that has no host, and scp's "git@host:repo", are errors.
URLWARD_API result<tidy_text> tidy(std::string_view text, const tidy_options& options);

class URLWARD_API tidy_text {
 public:
  /// Valid until this object moves or ends.
  [[nodiscard]] std::string_view text() const noexcept { return text_; }

  /// Where a span of `text()` stood in the original.
  [[nodiscard]] byte_span locate(byte_span span) const noexcept;

 private:
  friend result<tidy_text> tidy(std::string_view text, const tidy_options& options);

  tidy_text() = default;

  std::string text_;
  std::vector<std::uint32_t> origins_;  // of each byte, and of the end
};

/// A `missing_scheme` error where a scheme was left out. That includes "localhost:3000", which
/// both standards accept, taking the host for the scheme. With a base, only that kind is an error.
URLWARD_API result<void> require_scheme(std::string_view text, bool has_base = false);

}  // namespace urlward
