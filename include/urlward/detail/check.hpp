// Like all of `detail`, this serves the command and may change in any release.
#pragma once

#include <functional>

#include <urlward/detail/unwrap.hpp>
#include <urlward/policy.hpp>

namespace urlward::detail {

/// Returns the decision on a wrapper, changed to a refusal unless `decide` allows each stated
/// target too. Reasons that concern a target get `place` as their span.
URLWARD_API decision require_targets(const decision& on_wrapper, const wrapper_chain& chain,
                                     byte_span place,
                                     const std::function<decision(std::string_view)>& decide);

}  // namespace urlward::detail
