// The searches for a protected name that a host imitates. They are defined in lookalike.cpp,
// ascii_lookalike.cpp, typos.cpp, embedding.cpp and brands.cpp.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "domain/homograph/protected_names.hpp"
#include "domain/homograph/unicode_name.hpp"
#include "domain/names.hpp"

namespace urlward::domain {

/// A name with more labels than this cannot be resolved by DNS, so a search looks at no more.
inline constexpr std::size_t most_dns_labels = 127;

/// A search that tries the last labels of a text as a protected name takes at most this many.
inline constexpr std::size_t most_target_labels = 4;

struct homograph {
  std::string_view target;
  /// The labels that look like the target.
  std::span<const label> labels;
};

std::optional<homograph> find_homograph(const unicode_name& name, const protected_names& names);

/// Finds the popular name that has the suffix and the skeleton of an ASCII name's site.
std::optional<std::string_view> find_ascii_lookalike(const marked_name& name,
                                                     const protected_names& names);

/// Finds the user's own name of which the site of `name` is a near miss.
std::optional<std::string_view> find_typo_target(std::string_view name,
                                                 const protected_names& names);

struct embedding {
  std::string target;
  /// The piece of the host that shows the target.
  std::string_view piece;
};

/// Finds a protected name inside another site's host: "example.com" in "example.com.other.org", in
/// "example.com-login.org" and in "example.com日本.org". A name that is not protected
/// counts only in the first way, and only under a suffix such as "com" or "co.uk".
std::optional<embedding> find_embedded(const marked_name& marked, const protected_names& names);

/// Finds the first label of one of the user's own names, or its skeleton, in another site's host.
std::optional<embedding> find_brand(std::string_view name, const protected_names& names);

/// Whether a service that is known to repeat its customers' names has put `customer` into `name`.
bool is_named_by_service(std::string_view name, std::string_view customer,
                         const protected_names& names);

}  // namespace urlward::domain
