// Checks one URL against a policy.
#pragma once

#include "policy/compiled_policy.hpp"

namespace urlward {

/// A URL with a base is a redirect from that base.
verdict check_policy(const lint::context& url, const detail::compiled_policy& compiled,
                     const check_options& options, detail::check_scope scope);

}  // namespace urlward
