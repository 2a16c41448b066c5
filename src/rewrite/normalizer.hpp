// `normalize` from text to text, for C++, C and Python. The command reads its input by itself.
#pragma once

#include "rewrite/rewriter.hpp"

namespace urlward::detail {

struct normalizer_options {
  reading_options reading{.are_flags = false};
  bool refang = false;
  rewrite_options rewriting{};

  /// Returns all the options that the command's `normalize` has for one URL, bound to this.
  std::vector<text::option> table();
};

/// Throws `usage_error`, which calls the option `shown`.
void check_default_scheme(const std::optional<std::string>& scheme, std::string_view shown);

class text_normalizer {
 public:
  /// Throws `usage_error`.
  text_normalizer(const normalizer_options& options, const linter& checker);

  /// Returns a parser for `append`. Each thread needs its own.
  [[nodiscard]] parser make_parser() const { return parser{reading_.standard}; }

  /// An error's span lies in `text`, and nothing is appended then.
  result<void> append(std::string& out, std::string_view text, parser& reader) const;

 private:
  result<void> append_tidy(std::string& out, std::string_view text, std::string_view input,
                           parser& reader) const;

  url_reading reading_;
  bool refang_;
  std::string default_scheme_;
  rewriter rewriter_;
};

}  // namespace urlward::detail
