#pragma once

#include <urlward/config.hpp>

#include "io/file_copies.hpp"
#include "python/convert.hpp"

namespace urlward::python {

/// Reads the fields of a `Linter` or of a `Policy`, by the table of settings. The files that they
/// name are read through `copies`, which the result borrows.
config to_config(nb::handle fields, bool of_policy, io::file_copies& copies);

void bind_settings(nb::module_& core);
void bind_urls(nb::module_& core);
void bind_linter(nb::module_& core);
void bind_policy(nb::module_& core);
void bind_resolver(nb::module_& core);
void bind_client(nb::module_& core);
void bind_explanations(nb::module_& core);
void bind_columns(nb::module_& core);

}  // namespace urlward::python
