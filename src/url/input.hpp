// What input must satisfy before either standard looks at it.
#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include <urlward/parser.hpp>

#include "text/diagnostics.hpp"

namespace urlward {

/// Escapes can triple the input, a base adds to it, and offsets have 32 bits.
inline constexpr std::size_t longest_input = std::size_t{256} << 20U;

constexpr std::size_t length_limit(const limits& limits) {
  return std::min(limits.url, longest_input);
}

/// Makes the error for input that is longer than the limit.
error too_long(const limits& limits);

/// Returns whether the input is within the limit, and the base, if any, is usable.
inline bool is_sound_request(std::string_view input, standard which, const parse_options& options) {
  return input.size() <= length_limit(options.limits) &&
         (!options.base || (options.base->standard() == which && options.base->scheme() &&
                            options.base->href().size() <= 3 * longest_input));
}

/// Returns the error for a request that is not sound.
std::optional<error> check_request(std::string_view input, standard which,
                                   const parse_options& options);

bool check_utf8(std::string_view input, text::diagnostics& report);

}  // namespace urlward
