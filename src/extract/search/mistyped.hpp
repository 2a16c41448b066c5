// Links that a slip has left without a scheme, so that no other part of the search finds them.
#pragma once

#include "extract/search/search.hpp"

namespace urlward::extraction {

/// `at` is the last byte of the "https" in "https//", or the ";" of "https;//".
void read_at_missing_colon(search& in, std::size_t at);

/// If a link's target starts with a host, this returns where that ends, and otherwise 0. Folders
/// are named like hosts too, so the region says which names count.
std::size_t end_of_bare_target(const search& in, std::size_t start);

}  // namespace urlward::extraction
