#pragma once

#include <functional>

#include <urlward/policy.hpp>

#include "url/wrappers/chain.hpp"

namespace urlward::detail {

/// Takes the verdict on a wrapper, and makes it a refusal unless `check` allows each stated target
/// too. Reasons that concern a target get `place` as their span.
verdict require_targets(verdict all, const wrapper_chain& chain, byte_span place,
                        const std::function<verdict(std::string_view)>& check);

}  // namespace urlward::detail
