// Any number of networks, among which an address is sought by bisection.
#pragma once

#include <vector>

#include <urlward/address.hpp>

namespace urlward::detail {

class network_set {
 public:
  network_set() = default;
  explicit network_set(std::vector<ip_network> networks);

  /// Returns the widest network that holds the address, or null.
  [[nodiscard]] const ip_network* find(const ip_address& address) const;

  [[nodiscard]] bool is_empty() const { return networks_.empty(); }

 private:
  /// These are in the order of their first addresses, IPv4 first, and none lies within another.
  std::vector<ip_network> networks_;
  /// These hold each one's first address as numbers, which are faster to compare than bytes.
  std::vector<std::array<std::uint64_t, 2>> ipv6_starts_;
  std::vector<std::uint32_t> ipv4_starts_;
};

}  // namespace urlward::detail
