// Finding and linting the URLs in a text, as `urlward scan` does. See docs/linting.md.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/lint.hpp>
#include <urlward/result.hpp>

namespace urlward {

namespace detail {
struct found_url_data;
}

/// A URL that was found in a text. It is cheap to copy, and does not borrow from the text.
class URLWARD_API found_url {
 public:
  /// Returns the URL with the text's own escapes undone, such as "&amp;" in HTML. It need not be
  /// valid. One that is longer than `limits::url` is cut short just past that limit.
  [[nodiscard]] std::string_view url() const noexcept;

  /// Returns where the URL stands in the text.
  [[nodiscard]] byte_span span() const noexcept;

  /// Returns what `scan` found. The spans, those of a fix's edits too, are in the text.
  [[nodiscard]] const std::vector<finding>& findings() const noexcept;

 private:
  friend detail::found_url_data;

  found_url() = default;

  std::shared_ptr<const detail::found_url_data> data_;
};

/// Finds the URLs in UTF-8 text, in order and without findings. The file name, such as "a.md",
/// tells the text's syntax; no file is opened. A text of more than 256 MiB is an error.
URLWARD_API result<std::vector<found_url>> extract(std::string_view text,
                                                   std::string_view filename = {});

/// Lints the URLs that `extract` finds, and returns those that have findings. Suppression comments
/// are not heeded, so a text cannot excuse itself.
URLWARD_API result<std::vector<found_url>> scan(const linter& checker, std::string_view text,
                                                std::string_view filename = {});

}  // namespace urlward
