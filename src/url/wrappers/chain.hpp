#pragma once

#include <string>
#include <vector>

#include <urlward/unwrap.hpp>

namespace urlward::detail {

struct wrapper_step {
  std::string_view service;
  /// This is the target as it is stated, which need not be valid.
  std::string target;
};

struct wrapper_chain {
  /// The outermost wrapper comes first. There are no steps for any other URL.
  std::vector<wrapper_step> steps;
  /// This is the last target. It is absent if there are no steps, or if there is a fault.
  std::optional<url> target;
  std::optional<error> fault;
};

/// This is `unwrap`, with each step on the way.
wrapper_chain follow_wrappers(const url_view& link, const parse_options& options);

}  // namespace urlward::detail
