#include "ip/ranges.hpp"

#include <algorithm>
#include <array>

#include "ip/network_set.hpp"

namespace urlward::ip {
namespace {

struct range {
  range(std::string_view written, std::string_view what)
      : network(*parse_network(written)), purpose(what) {}

  ip_network network;
  std::string_view purpose;
};

constexpr std::string_view global;
constexpr std::string_view for_private_use = "a private address";
constexpr std::string_view for_documentation = "an address for documentation";
constexpr std::string_view for_protocols = "an address for protocol assignments";
constexpr std::string_view for_benchmarks = "an address for benchmarks";
constexpr std::string_view loopback = "a loopback address";
constexpr std::string_view link_local = "a link-local address";
constexpr std::string_view multicast = "a multicast address";
constexpr std::string_view reserved = "a reserved address";

// IANA's special-purpose registries of 2025-10-09, with multicast and unassigned space. The first
// match counts, so a range stands before those that hold it.
const auto& ranges() {
  static const auto table = std::to_array<range>({
      {"0.0.0.0/8", "an address for 'this network'"},
      {"10.0.0.0/8", for_private_use},
      {"100.64.0.0/10", "a carrier's shared address"},
      {"127.0.0.0/8", loopback},
      {"169.254.0.0/16", link_local},
      {"172.16.0.0/12", for_private_use},
      {"192.0.0.9", global},
      {"192.0.0.10", global},
      {"192.0.0.0/24", for_protocols},
      {"192.0.2.0/24", for_documentation},
      {"192.88.99.0/24", "a 6to4 relay's address"},
      {"192.168.0.0/16", for_private_use},
      {"198.18.0.0/15", for_benchmarks},
      {"198.51.100.0/24", for_documentation},
      {"203.0.113.0/24", for_documentation},
      {"224.0.0.0/4", multicast},
      {"255.255.255.255", "the broadcast address"},
      {"240.0.0.0/4", reserved},
      {"0.0.0.0/0", global},

      {"::", "the unspecified address"},
      {"::1", loopback},
      {"64:ff9b::/96", global},
      {"64:ff9b:1::/48", "a local NAT64 address"},
      {"2001::/32", "a Teredo address"},
      {"2001:1::1", global},
      {"2001:1::2", global},
      {"2001:1::3", global},
      {"2001:2::/48", for_benchmarks},
      {"2001:3::/32", global},
      {"2001:4:112::/48", global},
      {"2001:20::/28", global},
      {"2001:30::/28", global},
      {"2001::/23", for_protocols},
      {"2001:db8::/32", for_documentation},
      {"2002::/16", "a 6to4 address"},
      {"3fff::/20", for_documentation},
      {"2000::/3", global},
      {"fc00::/7", for_private_use},
      {"fe80::/10", link_local},
      {"fec0::/10", "a site-local address"},
      {"ff00::/8", multicast},
  });
  return table;
}

ip_address ipv4_at(const ip_address& address, std::size_t start, std::uint8_t inversion = 0) {
  std::array<std::uint8_t, 4> bytes{};
  for (std::size_t i = 0; i < bytes.size(); ++i) bytes[i] = address.bytes()[start + i] ^ inversion;
  return ip_address{bytes};
}

bool is_in(const ip_address& address, std::string_view network) {
  return parse_network(network)->contains(address);
}

/// RFC 5214: the interface identifier is 0:5efe or 200:5efe, whatever its group bit.
bool is_isatap(std::span<const std::uint8_t> bytes) {
  return bytes[8] < 4 && bytes[9] == 0 && bytes[10] == 0x5E && bytes[11] == 0xFE;
}

}  // namespace

std::optional<std::string_view> special_purpose(const ip_address& address) {
  if (is_metadata(address)) return "a cloud's metadata address";
  for (const range& each : ranges()) {
    if (!each.network.contains(address)) continue;
    return each.purpose.empty() ? std::nullopt : std::optional{each.purpose};
  }
  return reserved;
}

bool is_metadata(const ip_address& address) {
  // Each is named in its provider's documentation or own code, or in cloud-init. Beside the
  // metadata services, these are the other endpoints that a provider offers only to its machines.
  // Addresses of RFC 1918 are left out, since a user's own server may have the same one.
  constexpr static auto known = std::to_array<std::string_view>({
      // Most clouds have their metadata at .254. AWS has its DNS, time and licence servers beside
      // it, Google its service for pods, and Rancher its metadata.
      "169.254.169.0/24",
      // AWS serves containers, pods and Lambda functions here, and all of the above over IPv6.
      "169.254.170.2", "169.254.170.23", "169.254.172.1", "169.254.100.1", "fd00:ec2::/64",
      "168.63.129.16",                                      // Azure
      "fd20:ce::254",                                       // Google
      "100.100.100.200", "100.100.2.136", "100.100.2.138",  // Alibaba: metadata and DNS
      "192.0.0.192", "fd00:c1::a9fe:a9fe",                  // Oracle: metadata
      "169.254.0.2", "169.254.0.3", "169.254.2.0/24",       // Oracle: disks and updates
      "169.254.0.23", "183.60.82.98", "183.60.83.19",       // Tencent: metadata and DNS
      "100.96.0.96",                                        // Volcengine and BytePlus
      "100.80.80.80",                                       // UCloud
      "11.255.255.100",                                     // Kingsoft
      "100.125.1.250",                                      // Huawei: DNS
      "161.26.0.6/31", "161.26.0.8", "161.26.0.10/31",      // IBM: DNS, time and packages
      "169.254.42.42", "fd00:42::42",                       // Scaleway
      "fd00:a9fe:a9fe::1",                                  // Akamai
      "fe80::a9fe:a9fe",                                    // OpenStack
      "fdaa::3",                                            // Fly.io: DNS and logs
      "100.100.100.100", "fd7a:115c:a1e0::53",              // Tailscale: the node's own service
  });
  static const detail::network_set all = [] {
    std::vector<ip_network> networks;
    networks.reserve(known.size());
    for (const std::string_view each : known) networks.push_back(*parse_network(each));
    return detail::network_set{std::move(networks)};
  }();
  return all.find(address) != nullptr;
}

std::vector<ip_address> wrapped_in(const ip_address& address) {
  if (address.is_ipv4() || is_in(address, "::/127")) return {};
  std::vector<ip_address> inner;
  if (is_in(address, "2002::/16")) inner = {ipv4_at(address, 2)};
  if (is_in(address, "2001::/32")) inner = {ipv4_at(address, 4), ipv4_at(address, 12, 0xFF)};
  const ip_address last = ipv4_at(address, 12);
  // A local NAT64 prefix may have any length. If the last 32 bits are in use, it is the usual /96.
  const bool local_nat64 = is_in(address, "64:ff9b:1::/48") && !is_in(last, "0.0.0.0");
  if (is_in(address, "64:ff9b::/96") || local_nat64 || is_in(address, "::/96") ||
      is_in(address, "::ffff:0:0:0/96") || is_isatap(address.bytes())) {
    inner.push_back(last);
  }
  return inner;
}

}  // namespace urlward::ip
