// The keywords of `normalize`.
#pragma once

#include "python/convert.hpp"
#include "rewrite/normalizer.hpp"

namespace urlward::python {

/// Raises TypeError for a keyword that is not known.
detail::text_normalizer to_normalizer(nb::handle base, const nb::dict& keywords);

/// Takes a mapping or pairs. A value is a `str`, an `int` or None.
std::vector<detail::assignment> to_assignments(nb::handle pairs, const char* name);

}  // namespace urlward::python
