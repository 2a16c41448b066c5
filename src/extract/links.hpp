// What the readers of links share.
#pragma once

#include "extract/search.hpp"

namespace urlward::extraction {

/// Whether the target starts with a scheme, or with two slashes.
bool is_absolute(std::string_view target, const escapes& known);

/// Reads a link's target, unless it is an embedded image. That may be longer than any URL, and runs
/// nothing unless it is SVG and `is_opened` as a document.
std::optional<url_match> read_target(search& in, std::size_t start, const surroundings& around,
                                     const std::function<bool()>& is_opened);

}  // namespace urlward::extraction
