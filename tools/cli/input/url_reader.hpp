// Parses an entry's URL as the command's options say.
#pragma once

#include <urlward/parser.hpp>

#include "input/input.hpp"
#include "lint/queries.hpp"
#include "rewrite/reading.hpp"

namespace urlward::cli {

using detail::reading_options;

/// Sets what the input's lines are checked for, where they are to be parsed and printed.
void fit_for_printing(input_options& input, reading_options& options);

class url_reader {
 public:
  /// Throws `usage_error` for options that contradict each other, or a bad `--base`.
  url_reader(const reading_options& options, const limits& bounds);

  enum class report : std::uint8_t { fatal_errors, all_errors, missing_scheme_too };
  reading read(const entry& item, report level = report::fatal_errors);

  /// Whether `parse_plain` gives the same URL as `read`. It is faster, and reports nothing.
  [[nodiscard]] bool is_plain(const entry& item) const {
    return !item.refusal && !item.base && !chosen_.base && require_scheme(item.text);
  }
  result<url_view> parse_plain(const entry& item) {
    return parser_.parse(item.text, chosen_.options);
  }

  /// Does the first half of `read`: it finds the entry's own faults, and its base.
  reading prepare(const entry& item);

 private:
  detail::url_reading chosen_;
  parser parser_;
  parser base_parser_;
};

/// Returns the entry's findings. One that could not be read is an `invalid-url`, whichever rules
/// run.
std::vector<finding> lint_entry(const linter& checker, const entry& item, const reading& read);

}  // namespace urlward::cli
