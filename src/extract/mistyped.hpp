// Links that a slip has left without a scheme, so that no other part of the search finds them.
#pragma once

#include "extract/search.hpp"

namespace urlward::extraction {

/// Returns the next place, at or after `at`, that may be the end of the "https" in "https//". It is
/// the text's size if there is none.
std::size_t find_missing_colon(std::string_view text, std::size_t at);
void read_at_missing_colon(search& in, std::size_t at);

/// If a link's target starts with a host, this returns where that ends, and otherwise 0. Folders
/// are named like hosts too, so without "www." it counts only if `takes_any_site`.
std::size_t end_of_bare_target(const search& in, std::size_t start, bool takes_any_site);
std::optional<url_match> read_bare_target(search& in, std::size_t start, std::size_t host_end,
                                          surroundings around);

}  // namespace urlward::extraction
