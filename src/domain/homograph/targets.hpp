// The searches for a protected name that a host imitates. They are defined in lookalike.cpp,
// typos.cpp and embedding.cpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "domain/homograph/protected_names.hpp"
#include "domain/homograph/unicode_name.hpp"

namespace urlward::domain {

struct homograph {
  std::string_view target;
  /// The labels that look like the target.
  std::span<const label> labels;
};

std::optional<homograph> find_homograph(const unicode_name& name, const protected_names& names);

/// Finds the user's own name of which the site of `name` is a near miss.
std::optional<std::string_view> find_typo_target(std::string_view name,
                                                 const protected_names& names);

struct embedding {
  std::string target;
  /// The piece of the host that shows the target.
  std::string_view piece;
};

/// Finds a protected name inside another site's host: "example.com" in "example.com.other.org", in
/// "example.com-login.org" and in "example.com日本.org".
std::optional<embedding> find_embedded(std::string_view name, const protected_names& names);

}  // namespace urlward::domain
