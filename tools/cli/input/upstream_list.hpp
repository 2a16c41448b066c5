// The lists in the forms in which their makers publish them.
#pragma once

#include <set>

#include "common.hpp"

namespace urlward::cli {

struct upstream_list {
  /// This is the name that `lists::info` gives.
  std::string name;
  /// These are in the form of a data folder's files.
  std::set<std::string> entries{};
  /// This is empty unless the file gives one.
  std::string date{};
};

/// Detects which list the text is. Throws `usage_error` if it is none, is damaged or was cut short.
upstream_list read_upstream(std::string_view text);

}  // namespace urlward::cli
