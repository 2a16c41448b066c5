// Finding and linting the URLs in a text, as `urlward scan` does. See docs/linting.md.
#pragma once

#include <memory>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/lint.hpp>
#include <urlward/result.hpp>

namespace urlward {

/// A URL that was found in a text. It does not borrow from the text.
class found_url {
 public:
  found_url(std::string url, byte_span span, std::vector<finding> findings)
      : url_(std::move(url)), span_(span), findings_(std::move(findings)) {}

  /// Returns the URL with the text's own escapes undone, such as "&amp;" in HTML. It need not be
  /// valid. One that is longer than `limits::url` is cut short just past that limit.
  [[nodiscard]] std::string_view url() const noexcept { return url_; }

  /// Returns where the URL stands in the text. In an encoded part of a message, the span is empty
  /// and stands at the part's start.
  [[nodiscard]] byte_span span() const noexcept { return span_; }

  /// Returns what `scan` found. The spans, those of a fix's edits too, are in the text.
  [[nodiscard]] const std::vector<finding>& findings() const noexcept { return findings_; }

 private:
  std::string url_;
  byte_span span_;
  std::vector<finding> findings_;
};

/// Finds the URLs in UTF-8 text or in a message, in order and without findings. The file name, such
/// as "a.md", tells the text's format; no file is opened. A text of more than 256 MiB is an error.
URLWARD_API result<std::vector<found_url>> extract(std::string_view text,
                                                   std::string_view filename = {});

/// Lints the URLs that `extract` finds, and returns those that have findings. Suppression comments
/// are not heeded, so a text cannot excuse itself. What may hide a link but was not read, such as a
/// PDF in a message, gives an empty URL with the finding "not-read".
URLWARD_API result<std::vector<found_url>> scan(const linter& checker, std::string_view text,
                                                std::string_view filename = {});

}  // namespace urlward
