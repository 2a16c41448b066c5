#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "input.hpp"

namespace urlward::benchmark {

struct pass {
  double nanoseconds_each = 0;
  std::size_t accepted = 0;
};

struct contender {
  std::string_view name;
  /// Goes through the list once. Bases are parsed before the clock starts.
  pass (*run)(const input_list&);
};

/// The field is "parsers" (Ada's and ours), "lint" (the linter too) or "all". The first contender
/// is the yardstick.
std::vector<contender> contenders(std::string_view field);

}  // namespace urlward::benchmark
