#pragma once

#include "common.hpp"
#include "io/descriptor.hpp"

namespace urlward::cli {

/// Throws "cannot WHAT: CAUSE" if a system call has failed.
inline void require(bool has_worked, std::string_view what) {
  if (has_worked) return;
  const std::string cause = io::last_error();
  throw usage_error{concat("cannot ", what, ": ", cause)};
}

}  // namespace urlward::cli
