#pragma once

#include <functional>

#include <urlward/policy.hpp>

namespace urlward {

/// It refers to `custom`, and so shares any state that that keeps.
inline resolver or_system(const resolver& custom) {
  return custom ? resolver{std::cref(custom)} : resolver{system_resolver};
}

}  // namespace urlward
