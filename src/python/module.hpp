#pragma once

#include "python/convert.hpp"

namespace urlward::python {

void bind_urls(nb::module_& core);
void bind_linter(nb::module_& core);
void bind_policy(nb::module_& core);

}  // namespace urlward::python
