#include "ip/network_set.hpp"

#include <algorithm>
#include <tuple>

namespace urlward::detail {
namespace {

template <class Number>
Number read_big_endian(std::span<const std::uint8_t> bytes) {
  Number value = 0;
  for (const std::uint8_t byte : bytes.first(sizeof value)) value = value << 8U | byte;
  return value;
}

std::uint32_t ipv4_key(const ip_address& address) {
  return read_big_endian<std::uint32_t>(address.bytes());
}

std::array<std::uint64_t, 2> ipv6_key(const ip_address& address) {
  return {read_big_endian<std::uint64_t>(address.bytes()),
          read_big_endian<std::uint64_t>(address.bytes().subspan(8))};
}

std::size_t count_up_to(const auto& sorted, const auto& key) {
  return static_cast<std::size_t>(std::ranges::upper_bound(sorted, key) - sorted.begin());
}

}  // namespace

network_set::network_set(std::vector<ip_network> networks) {
  // IPv4 addresses are stored in the middle of the IPv6 space, but no IPv6 network holds them.
  std::ranges::sort(networks, {}, [](const ip_network& each) {
    return std::tuple{!each.first_.is_ipv4(), each.first_, each.prefix_};
  });
  // Two networks are either disjoint or nested, and the outer one now comes first.
  for (const ip_network& each : networks) {
    if (!networks_.empty() && networks_.back().contains(each.first_)) continue;
    networks_.push_back(each);
    if (each.first_.is_ipv4()) {
      ipv4_starts_.push_back(ipv4_key(each.first_));
    } else {
      ipv6_starts_.push_back(ipv6_key(each.first_));
    }
  }
}

const ip_network* network_set::find(const ip_address& address) const {
  const std::size_t count =
      address.is_ipv4() ? count_up_to(ipv4_starts_, ipv4_key(address))
                        : ipv4_starts_.size() + count_up_to(ipv6_starts_, ipv6_key(address));
  return count != 0 && networks_[count - 1].contains(address) ? &networks_[count - 1] : nullptr;
}

}  // namespace urlward::detail
