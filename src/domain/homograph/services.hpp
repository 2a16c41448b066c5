// The kinds of site that the searches for imitations treat apart. The lists are in corpus/lists.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "domain/names.hpp"

namespace urlward::domain {

inline constexpr auto build_hosts = std::to_array<std::string_view>({
#include "build_hosts.inc"
});

inline constexpr auto content_delivery = std::to_array<std::string_view>({
#include "content_delivery.inc"
});

inline constexpr auto hosting_services = std::to_array<std::string_view>({
#include "hosting_services.inc"
});

/// Returns the entry of a sorted list that is the name or one of its parents, or else empty text.
inline std::string_view find_service(std::string_view name,
                                     std::span<const std::string_view> list) {
  constexpr std::size_t most_labels = 3;
  for (name = last_labels(name, most_labels); !name.empty(); name = parent_of(name)) {
    if (std::ranges::binary_search(list, name)) break;
  }
  return name;
}

}  // namespace urlward::domain
