#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include <urlward/export.h>
#include <urlward/result.hpp>

namespace urlward {

/// An IPv4 or IPv6 address. An IPv4-mapped address, such as ::ffff:192.0.2.1, counts as its IPv4
/// address.
class URLWARD_API ip_address {
 public:
  /// Makes an address from its bytes in network order.
  explicit ip_address(const std::array<std::uint8_t, 4>& ipv4) noexcept;
  explicit ip_address(const std::array<std::uint8_t, 16>& ipv6) noexcept : bytes_(ipv6) {}

  /// Returns true for IPv4 and false for IPv6.
  [[nodiscard]] bool is_ipv4() const noexcept;
  /// Returns four or sixteen bytes, which are valid as long as this address.
  [[nodiscard]] std::span<const std::uint8_t> bytes() const noexcept;
  /// Returns the canonical text, without brackets.
  [[nodiscard]] std::string text() const;

  /// Compares addresses by their bytes.
  friend auto operator<=>(const ip_address&, const ip_address&) = default;

 private:
  std::array<std::uint8_t, 16> bytes_{};
};

/// Parses four decimal numbers, or an IPv6 address with or without brackets.
URLWARD_API result<ip_address> parse_address(std::string_view text);

class ip_network;

namespace detail {
class network_set;
}

/// Parses "10.0.0.0/8", "fd00::/8", or a single address. It is an error if bits are set after the
/// prefix.
URLWARD_API result<ip_network> parse_network(std::string_view text);

/// A range of addresses with a common prefix. An IPv6 network holds no IPv4 address, not even
/// "::/0".
class URLWARD_API ip_network {
 public:
  /// Makes the network that holds this address alone.
  explicit ip_network(const ip_address& address) noexcept
      : first_(address), prefix_(8 * address.bytes().size()) {}

  /// Returns whether the address lies in this network.
  [[nodiscard]] bool contains(const ip_address& address) const noexcept;
  /// Returns the network in CIDR notation.
  [[nodiscard]] std::string text() const;

  /// Networks are equal if they hold the same addresses.
  friend bool operator==(const ip_network&, const ip_network&) = default;

 private:
  friend result<ip_network> parse_network(std::string_view text);
  friend detail::network_set;

  ip_address first_;
  std::size_t prefix_;
};

}  // namespace urlward
