// Hosts without a scheme, as in "git@example.com:a/b" or "curl example.com/i.sh".
#pragma once

#include "extract/search/search.hpp"

namespace urlward::extraction {

/// Reports the hosts between `in.done` and `end`, where no other URL stands. Unless the options ask
/// for more, it looks only at names that may be homographs.
void find_bare_hosts(search& in, std::size_t end);

/// Does so too, and also reports the ones whose place shows that they are hosts (placed_hosts.cpp).
void find_hosts(search& in, std::size_t end);

}  // namespace urlward::extraction
