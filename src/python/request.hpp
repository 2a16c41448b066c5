// The keywords of `fetch`, which urlward/_client.py has completed with their defaults.
#pragma once

#include <urlward/fetch.hpp>

#include "python/convert.hpp"

namespace urlward::python {

request to_request(nb::handle url, const nb::dict& keywords);
transfer_options to_transfer_options(const nb::dict& keywords);

/// Takes a `str` or None.
std::optional<std::string> to_optional(nb::handle text, const char* name);

}  // namespace urlward::python
