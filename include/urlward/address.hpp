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

/// An IPv4 or IPv6 address. A mapped one, such as ::ffff:192.0.2.1, is its IPv4 address.
class URLWARD_API ip_address {
 public:
  /// In network order.
  explicit ip_address(const std::array<std::uint8_t, 4>& ipv4) noexcept;
  explicit ip_address(const std::array<std::uint8_t, 16>& ipv6) noexcept : bytes_(ipv6) {}

  [[nodiscard]] bool is_ipv4() const noexcept;
  /// Four or sixteen, valid as long as this address.
  [[nodiscard]] std::span<const std::uint8_t> bytes() const noexcept;
  /// Without brackets.
  [[nodiscard]] std::string text() const;

  friend auto operator<=>(const ip_address&, const ip_address&) = default;

 private:
  std::array<std::uint8_t, 16> bytes_{};
};

/// Four decimal numbers, or IPv6 with or without brackets.
URLWARD_API result<ip_address> parse_address(std::string_view text);

class ip_network;

/// "10.0.0.0/8", "fd00::/8", or one address. Bits set after the prefix are an error.
URLWARD_API result<ip_network> parse_network(std::string_view text);

/// An IPv6 network holds no IPv4 address, not even "::/0".
class URLWARD_API ip_network {
 public:
  /// Of that address alone.
  explicit ip_network(const ip_address& address) noexcept
      : first_(address), prefix_(8 * address.bytes().size()) {}

  [[nodiscard]] bool contains(const ip_address& address) const noexcept;
  [[nodiscard]] std::string text() const;

  friend bool operator==(const ip_network&, const ip_network&) = default;

 private:
  friend result<ip_network> parse_network(std::string_view text);

  ip_address first_;
  std::size_t prefix_;
};

}  // namespace urlward
