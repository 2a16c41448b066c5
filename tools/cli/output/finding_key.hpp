// What a finding is known by from one run to the next, wherever in its file it stands.
#pragma once

#include <map>

#include "entry.hpp"

namespace urlward::cli {

/// Returns the URL in printable form and without its secrets, so that it can be stored. Baselines
/// hold this text. Their reader applies `mask_secrets` again, so that may learn to find more. Any
/// other change needs a new version of their format.
std::string storable_url(std::string_view url, const std::vector<finding>& findings);

struct finding_key {
  std::string rule;
  /// This is a `storable_url`.
  std::string url;

  auto operator<=>(const finding_key&) const = default;
};

/// How often each finding occurs in one file.
using finding_counts = std::map<finding_key, std::uint64_t>;

}  // namespace urlward::cli
