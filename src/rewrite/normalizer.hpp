// `normalize` from text to text, for C++, C and Python. The command reads its input by itself.
#pragma once

#include <urlward/detail/rewrite.hpp>

namespace urlward::detail {

/// Throws `usage_error` for an unknown name.
standard standard_named(std::string_view name);

struct normalizer_options {
  urlward::standard standard = standard::whatwg;
  std::optional<std::string> base{};
  bool reference = false;
  bool zone_id = false;
  bool refang = false;
  std::optional<std::string> default_scheme{};
  rewrite_options rewriting{.are_flags = false};
};

class text_normalizer {
 public:
  /// Throws `usage_error`.
  text_normalizer(const normalizer_options& options, const linter& checker);

  /// Returns a parser for `append`. Each thread needs its own.
  [[nodiscard]] parser make_parser() const { return parser{standard_}; }

  /// An error's span lies in `text`, and nothing is appended then.
  result<void> append(std::string& out, std::string_view text, parser& reader) const;

 private:
  result<void> append_tidy(std::string& out, std::string_view text, std::string_view input,
                           parser& reader) const;

  standard standard_;
  /// The base is kept apart, so that a copy of this holds no view of the original.
  parse_options parsing_;
  std::optional<url> base_;
  bool refang_;
  std::string default_scheme_;
  rewriter rewriter_;
};

}  // namespace urlward::detail
