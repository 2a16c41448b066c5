// Addresses, networks and host patterns. Fields: an address, and a network or a pattern. No socket
// is opened.
#include <arpa/inet.h>

#include <algorithm>
#include <array>

#include "support.hpp"

namespace urlward::fuzz {
namespace {

/// The C library's reading.
std::optional<ip_address> by_libc(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  const bool in_brackets = text.starts_with('[') && text.ends_with(']');
  const std::string bare{in_brackets ? text.substr(1, text.size() - 2) : text};
  std::array<std::uint8_t, 4> ipv4{};
  std::array<std::uint8_t, 16> ipv6{};
  if (!in_brackets && inet_pton(AF_INET, bare.c_str(), ipv4.data()) == 1) return ip_address{ipv4};
  return inet_pton(AF_INET6, bare.c_str(), ipv6.data()) == 1 ? std::optional{ip_address{ipv6}}
                                                             : std::nullopt;
}

/// Bit by bit, from the network's text.
bool lies_in(const ip_address& address, const std::string& network) {
  const std::size_t slash = network.find('/');
  const std::optional<ip_address> first = by_libc(network.substr(0, slash));
  if (!first || first->is_ipv4() != address.is_ipv4()) return false;
  const std::size_t bits = slash == std::string::npos ? 8 * address.bytes().size()
                                                      : std::stoul(network.substr(slash + 1));
  for (std::size_t bit = 0; bit < bits; ++bit) {
    const unsigned differences = address.bytes()[bit / 8] ^ first->bytes()[bit / 8];
    if ((differences & (0x80U >> bit % 8)) != 0) return false;
  }
  return true;
}

bool allows(const policy& rules, const ip_address& address) {
  const auto answer = [&](auto&&... /*question*/) { return std::vector{address}; };
  const bool by_name = rules.check("https://a.example/", {.resolver = answer}).allowed;
  const std::string host = address.is_ipv4() ? address.text() : '[' + address.text() + ']';
  URLWARD_REQUIRE(rules.check("https://" + host, {.offline = true}).allowed == by_name);
  return by_name;
}

}  // namespace

void check(fields& input) {
  static const policy by_default;
  const std::string_view text = input.next();
  const std::string_view other = input.next();
  const result<ip_address> address = parse_address(text);
  URLWARD_REQUIRE(by_libc(text) == (address ? std::optional{*address} : std::nullopt));
  const result<ip_network> network = parse_network(other);
  if (network) {
    URLWARD_REQUIRE(*parse_network(network->text()) == *network);
  } else {
    require_sound(network.error(), other);
  }
  if (const result<host_pattern> pattern = parse_host_pattern(other)) {
    const result<host_pattern> again = parse_host_pattern(pattern->text());
    URLWARD_REQUIRE(again && again->text() == pattern->text());
    if (const result<mapped_host> host = parse_host(text))
      URLWARD_REQUIRE(again->matches(*host) == pattern->matches(*host));
  }
  if (!address) {
    require_sound(address.error(), text);
    return;
  }
  URLWARD_REQUIRE(*parse_address(address->text()) == *address);
  URLWARD_REQUIRE(!allows(by_default, *address) || !is_plainly_private(*address));
  if (network) URLWARD_REQUIRE(network->contains(*address) == lies_in(*address, network->text()));
  if (network && network->contains(*address))
    URLWARD_REQUIRE(!allows(policy{{.allow_nets = {*network}, .deny_nets = {*network}}}, *address));
}

}  // namespace urlward::fuzz
