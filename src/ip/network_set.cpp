#include "ip/network_set.hpp"

#include <algorithm>
#include <tuple>

namespace urlward::detail {
namespace {

/// IPv4 addresses are stored in the middle of the IPv6 space, but no IPv6 network holds them. So
/// they are sorted apart.
bool precedes(const ip_address& left, const ip_address& right) {
  return std::tuple{left.is_ipv4(), std::cref(left)} <
         std::tuple{right.is_ipv4(), std::cref(right)};
}

}  // namespace

network_set::network_set(std::vector<ip_network> networks) {
  std::ranges::sort(networks, [](const ip_network& left, const ip_network& right) {
    return left.first_ == right.first_ ? left.prefix_ < right.prefix_
                                       : precedes(left.first_, right.first_);
  });
  // Two networks are either disjoint or nested, and the outer one now comes first.
  for (const ip_network& each : networks) {
    if (networks_.empty() || !networks_.back().contains(each.first_)) networks_.push_back(each);
  }
}

const ip_network* network_set::find(const ip_address& address) const {
  const auto next = std::ranges::upper_bound(networks_, address, precedes, &ip_network::first_);
  if (next == networks_.begin()) return nullptr;
  const ip_network& candidate = *std::prev(next);
  return candidate.contains(address) ? &candidate : nullptr;
}

}  // namespace urlward::detail
