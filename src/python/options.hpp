// Python's keywords, by the library's tables of options.
#pragma once

#include <urlward/fetch.hpp>

#include "python/convert.hpp"
#include "rewrite/normalizer.hpp"

namespace urlward::python {

/// Both raise TypeError for a keyword that is not known.
detail::text_normalizer to_normalizer(nb::handle base, const nb::dict& keywords);
request to_request(nb::handle url, const nb::dict& keywords);

/// Takes a mapping or pairs. A value is a `str`, an `int` or None.
std::vector<text::assignment> to_assignments(nb::handle pairs, const char* name);

/// Sets the option that has this keyword.
void read_keyword(std::span<const text::option> table, const char* keyword, nb::handle value);

}  // namespace urlward::python
