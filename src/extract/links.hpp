// What the readers of links share.
#pragma once

#include "extract/search.hpp"

namespace urlward::extraction {

/// Whether the target starts with a scheme, or with two slashes.
bool is_absolute(std::string_view target, const escapes& known);

/// Whether the target at `start` is to be read through the ends of strings.
inline bool joins_strings(const search& in, std::size_t start) {
  return in.kind.known.joins || has_joined_host(in.text.substr(start));
}

/// Reads a link's target, unless it is an embedded image. That may be longer than any URL, and runs
/// nothing unless it is SVG and `is_opened` as a document.
std::optional<url_match> read_target(search& in, std::size_t start, const surroundings& around,
                                     const std::function<bool()>& is_opened);

}  // namespace urlward::extraction
