// One request, from its first look-up to its last response.
#pragma once

#include "fetch/history.hpp"
#include "fetch/session.hpp"

namespace urlward::fetch {

/// Validates the request, sends it and follows its redirects. `past` is cleared first, and is
/// current whenever a handler is called.
result<response> perform(const session& client, CURL* handle, const arguments& args, history& past);

}  // namespace urlward::fetch
