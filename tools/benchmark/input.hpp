#pragma once

#include <string>
#include <vector>

namespace urlward::benchmark {

struct input {
  std::string text;
  /// Empty for none.
  std::string base;
};

using input_list = std::vector<input>;

}  // namespace urlward::benchmark
