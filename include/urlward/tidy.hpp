#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/result.hpp>

// These help with text that was meant as a URL. They come before the parsers, which guess nothing.

namespace urlward {

/// Chooses what `tidy` does.
struct tidy_options {
  /// If true, what keeps a URL from being clicked is undone: "hxxp", "[.]" and the like.
  bool refang = false;
  /// If not empty, this scheme is put before "example.com/x", "host:3000" and "//host".
  std::string_view default_scheme{};
};

class tidy_text;

/// Turns text that was meant as a URL into one. With a default scheme, text that has no host is an
/// error, and so is scp's "git@host:repo".
URLWARD_API result<tidy_text> tidy(std::string_view text, const tidy_options& options);

/// Holds a tidied text, and where each of its bytes came from.
class URLWARD_API tidy_text {
 public:
  /// Returns the text, which is valid until this object is moved or destroyed.
  [[nodiscard]] std::string_view text() const noexcept { return text_; }

  /// Returns where a span of `text()` stood in the original.
  [[nodiscard]] byte_span locate(byte_span span) const noexcept;

 private:
  friend result<tidy_text> tidy(std::string_view text, const tidy_options& options);

  tidy_text() = default;

  std::string text_;
  std::vector<std::uint32_t> origins_;  // of each byte, and of the end
};

/// Returns a `missing_scheme` error if a scheme was left out. That includes "localhost:3000", which
/// both standards accept by taking the host for the scheme. With a base, only that kind is an
/// error.
URLWARD_API result<void> require_scheme(std::string_view text, bool has_base = false);

}  // namespace urlward
