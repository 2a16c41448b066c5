#pragma once

#include <functional>

#include <urlward/policy.hpp>

namespace urlward {

/// It refers to `given`, and so shares any state that that keeps.
inline resolver or_system(const resolver& given) {
  return given ? resolver{std::cref(given)} : resolver{system_resolver};
}

}  // namespace urlward
