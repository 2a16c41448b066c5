#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>

namespace urlward {

/// Names one component and its version.
struct component_version {
  std::string_view name;
  std::string version;
};

/// Returns urlward's own version, and then those of Unicode and of the libraries that bring data
/// with them, as loaded at run time.
[[nodiscard]] URLWARD_API std::vector<component_version> versions();

}  // namespace urlward
