// The targets of link wrappers, such as Safe Links and Proofpoint. See docs/wrappers.md.
#pragma once

#include <urlward/export.h>
#include <urlward/parser.hpp>

namespace urlward {

/// Returns the target that a link wrapper states, through up to eight wrappers, or a copy of any
/// other URL. Only the service knows where it will really redirect. It is an error if a target is
/// invalid, or if a wrapper states several. Only `options.idna` and `options.limits` are used.
URLWARD_API result<url> unwrap(const url_view& link, const parse_options& options = {});

}  // namespace urlward
