// How the command and the bindings read a URL before they print or rewrite it.
#pragma once

#include <urlward/host.hpp>
#include <urlward/parser.hpp>

#include "text/option.hpp"

namespace urlward::detail {

/// The members mean the same as the flags of `parse` and `normalize`.
struct reading_options {
  std::string standard = "whatwg";
  std::optional<std::string> base{};
  bool reference = false;
  bool zone_id = false;
  std::string idna = "uts46";
  bool icann_only = false;
  std::optional<std::string> default_scheme{};
  /// Messages name an option as a flag, and not as a keyword.
  bool are_flags = true;

  /// These return the tables of options, bound to this. The second is a part of the first.
  std::vector<text::option> table();
  std::vector<text::option> table_for_hosts();

  [[nodiscard]] std::string spelled(std::string flag) const;
  [[nodiscard]] idna_profile profile() const;
  [[nodiscard]] suffix_list section() const {
    return icann_only ? suffix_list::icann : suffix_list::all;
  }
};

/// Holds `reading_options` once they are checked.
struct url_reading {
  /// Throws `usage_error` for options that contradict each other, and for a bad base.
  url_reading(const reading_options& given, const limits& bounds);

  [[nodiscard]] parse_options options_for_base() const {
    return {.limits = options.limits, .idna = options.idna, .zone_id = options.zone_id};
  }

  urlward::standard standard;
  /// The base is kept apart, so that a copy of this holds no view of the original.
  parse_options options;
  std::optional<url> base;
};

/// Throws `usage_error` for an unknown name.
standard standard_named(std::string_view name);

}  // namespace urlward::detail
