// Whether what the standards take for a scheme was meant as one.
#pragma once

#include <cstdint>
#include <string_view>

namespace urlward {

enum class scheme_use : std::uint8_t {
  /// The URL has a scheme, or has a base.
  present,
  /// The text is like "example.com/x".
  missing,
  /// The text is like "/x", so its host is missing too.
  missing_with_host,
  /// The text is like "localhost:3000", whose host a parser takes for the scheme.
  host_taken_for_it,
  /// The text is like "jo:pw@example.com", whose user a parser takes for the scheme.
  user_taken_for_it,
};

scheme_use find_scheme_use(std::string_view text, bool has_base);

/// Returns whether the text is like "git@example.com:team/repo.git".
bool is_scp_syntax(std::string_view text);

/// Returns whether the text is like "https//example.com".
bool lacks_colon(std::string_view text);

/// Returns whether the scheme, in any case, is one slip of the fingers away from http or https.
bool is_mistyped_scheme(std::string_view scheme);

/// Returns whether well-known clients connect to the host of a URL with this scheme, in any case.
bool is_connecting_scheme(std::string_view scheme);

}  // namespace urlward
