#include "policy/addresses.hpp"

#include <algorithm>

#include "ip/ranges.hpp"
#include "policy/own_addresses.hpp"
#include "text/ascii.hpp"

namespace urlward::addresses {
namespace {

constexpr std::string_view own_address = "one of this machine's own addresses";

denial by_way_of(const ip_address& inner, denial found) {
  found.what = text::concat("a way to ", inner.text(), ", which is ", found.what);
  return found;
}

std::optional<std::string> why_denied(const ip_address& address, const restrictions& layer) {
  for (const url_list& list : layer.denied) {
    if (const ip_network* const network = list.find_network(address))
      return text::concat("in the denied network ", network->text(), list.mention());
  }
  if (layer.deny_own_addresses && is_own(address)) return std::string{own_address};
  return std::nullopt;
}

/// If `with_networks` is false, the allowed networks are ignored.
std::optional<denial> judge_one(const ip_address& address, const exceptions& allowed,
                                bool may_be_private, bool with_networks) {
  std::optional<std::string_view> purpose = ip::special_purpose(address);
  // A server often trusts what comes from its own machine, whichever address that was sent to.
  if (!purpose && is_own(address)) purpose = own_address;
  if (!purpose) return std::nullopt;
  const bool is_metadata = ip::is_metadata(address);
  const bool opened =
      is_metadata
          ? with_networks && std::ranges::count(allowed.written_networks, ip_network{address}) != 0
          : may_be_private || (with_networks && allowed.networks.find(address) != nullptr);
  if (opened) return std::nullopt;
  return denial{is_metadata ? "metadata-address" : "private-address", std::string{*purpose}};
}

}  // namespace

std::vector<ip_address> reached_through(const ip_address& address) {
  std::vector<ip_address> all = ip::wrapped_in(address);
  all.insert(all.begin(), address);
  // A connection to the unspecified address goes to the loopback one.
  const auto unspecified = std::ranges::find_if(all, [](const ip_address& each) {
    return std::ranges::count(each.bytes(), 0) == std::ssize(each.bytes());
  });
  if (unspecified != all.end())
    all.push_back(*parse_address(unspecified->is_ipv4() ? "127.0.0.1" : "::1"));
  return all;
}

std::optional<denial> find_denial(const ip_address& address, const restrictions& layer) {
  for (const ip_address& each : reached_through(address)) {
    std::optional<std::string> why = why_denied(each, layer);
    if (!why) continue;
    const denial found{"denied-address", *std::move(why)};
    return each == address ? found : by_way_of(each, found);
  }
  return std::nullopt;
}

std::optional<denial> judge(const ip_address& address, const exceptions& allowed,
                            bool may_be_private) {
  for (const ip_address& inner : ip::wrapped_in(address)) {
    // Allowing an IPv4 network does not allow IPv6 addresses that embed it, since a gateway
    // delivers those into somebody else's network.
    const bool wrapper_is_allowed = allowed.networks.find(address) != nullptr;
    if (const auto found = judge_one(inner, allowed, may_be_private, wrapper_is_allowed))
      return by_way_of(inner, *found);
  }
  return judge_one(address, allowed, may_be_private, true);
}

}  // namespace urlward::addresses
