// Parses an entry's URL as the command's options say.
#pragma once

#include <urlward/detail/lint.hpp>
#include <urlward/parser.hpp>

#include "input/input.hpp"

namespace urlward::cli {

struct host_options {
  std::string idna = "uts46";
  bool icann_only = false;

  void declare(command_line& line);

  [[nodiscard]] idna_profile profile() const;
  [[nodiscard]] suffix_list section() const {
    return icann_only ? suffix_list::icann : suffix_list::all;
  }
};

struct reading_options {
  std::string standard = "whatwg";
  std::optional<std::string> base{};
  bool reference = false;
  bool zone_id = false;
  host_options host{};

  void declare(command_line& line);

  /// Sets what lines are checked for. Throws `usage_error` for options that contradict each other.
  void fit(input_options& input) const;
};

class url_reader {
 public:
  /// Throws `usage_error` for options that contradict each other, or a bad `--base`.
  url_reader(const reading_options& options, const limits& limits);

  enum class report : std::uint8_t { fatal_errors, all_errors, missing_scheme_too };
  reading read(const entry& item, report level = report::fatal_errors);

  /// Whether `parse_plain` gives the same URL as `read`. It is faster, and reports nothing.
  [[nodiscard]] bool is_plain(const entry& item) const {
    return !item.refusal && !item.base && !default_base_ && require_scheme(item.text);
  }
  result<url_view> parse_plain(const entry& item) { return parser_.parse(item.text, options_); }

  /// Does the first half of `read`: it finds the entry's own faults, and its base.
  reading prepare(const entry& item);

 private:
  [[nodiscard]] result<url> parse_base(std::string_view text) const;

  standard standard_;
  parser parser_;
  parse_options options_;
  std::optional<url> default_base_;
  std::optional<url> entry_base_;
};

/// Returns the entry's findings. One that could not be read is an `invalid-url`, whichever rules
/// run.
std::vector<finding> lint_entry(const linter& checker, const entry& item, const reading& read);

}  // namespace urlward::cli
