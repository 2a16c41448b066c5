// The findings for a URL in a file, which may be a template or the target of a link.
#pragma once

#include <vector>

#include <urlward/lint.hpp>

#include "scan/found_url.hpp"

namespace urlward::cli {

/// Its host or its port is not all known.
bool is_template(const found_url& url);

std::vector<finding> lint_found(const linter& checker, const found_url& url);

}  // namespace urlward::cli
