#include "policy/addresses.hpp"

#include <algorithm>

#include "ip/ranges.hpp"
#include "text/ascii.hpp"

namespace urlward::addresses {
namespace {

std::optional<denial> find_denial(const ip_address& address, const policy_options& policy) {
  // A connection to the unspecified address goes to the loopback one.
  const bool unspecified = std::ranges::count(address.bytes(), 0) == std::ssize(address.bytes());
  const ip_address reached =
      unspecified ? *parse_address(address.is_ipv4() ? "127.0.0.1" : "::1") : address;
  for (const ip_network& network : policy.deny_nets) {
    if (network.contains(address) || network.contains(reached))
      return denial{"denied-address", "in the denied network " + network.text()};
  }
  return std::nullopt;
}

/// If `with_exceptions` is false, the allowed networks are ignored.
std::optional<denial> judge_one(const ip_address& address, const policy_options& policy,
                                bool may_be_private, bool with_exceptions) {
  if (std::optional<denial> found = find_denial(address, policy)) return found;
  const std::optional<std::string_view> purpose = ip::special_purpose(address);
  if (!purpose) return std::nullopt;
  const bool is_metadata = ip::is_metadata(address);
  const bool opened =
      is_metadata
          ? with_exceptions && std::ranges::count(policy.allow_nets, ip_network{address}) != 0
          : may_be_private || (with_exceptions && is_in_allowed_net(address, policy));
  if (opened) return std::nullopt;
  return denial{is_metadata ? "metadata-address" : "private-address", std::string{*purpose}};
}

}  // namespace

bool is_in_allowed_net(const ip_address& address, const policy_options& policy) {
  return std::ranges::any_of(policy.allow_nets,
                             [&](const ip_network& network) { return network.contains(address); });
}

std::optional<denial> judge(const ip_address& address, const policy_options& policy,
                            bool may_be_private) {
  // Allowing an IPv4 network does not allow IPv6 addresses that embed it, since a gateway delivers
  // those into somebody else's network.
  const bool wrapper_is_allowed = is_in_allowed_net(address, policy);
  for (const ip_address& inner : ip::wrapped_in(address)) {
    if (std::optional<denial> found =
            judge_one(inner, policy, may_be_private, wrapper_is_allowed)) {
      found->what = text::concat("a way to ", inner.text(), ", which is ", found->what);
      return found;
    }
  }
  return judge_one(address, policy, may_be_private, true);
}

}  // namespace urlward::addresses
