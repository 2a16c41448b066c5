#include "policy/outline.hpp"

#include <algorithm>

#include "policy/compiled_policy.hpp"

namespace urlward::detail {

policy_outline outline_of(const policy& rules) {
  const compiled_policy& compiled = compiled_policy::of(rules);
  policy_outline found{.report_only = compiled.report_only};
  for (const auto& layer : compiled.layers) {
    found.lists_hosts |= !layer->listed.empty() || !layer->only_urls.is_empty();
    found.restricts_hosts |= found.lists_hosts || !layer->denied_rules.empty();
    found.denies_networks |= layer->deny_own_addresses;
    found.https_only |= layer->https_only;
    for (const url_list& list : layer->denied) {
      found.restricts_hosts |=
          !list.hosts.is_empty() || !list.host_patterns.is_empty() || !list.denied.is_empty();
      found.denies_networks |= !list.networks.is_empty();
    }
  }
  return found;
}

std::vector<port_range> loopback_ports(const policy& rules, bool of_ipv6) {
  const exceptions& allowed = *compiled_policy::of(rules).allowed;
  const ip_address usual = *parse_address(of_ipv6 ? "::1" : "127.0.0.1");
  const ip_network loopback = *parse_network(of_ipv6 ? "::1" : "127.0.0.0/8");
  const mapped_host localhost = *parse_host("localhost");
  const auto is_loopback = [&](const std::string& text) {
    const result<ip_address> address = parse_address(text.substr(0, text.find('/')));
    return address && loopback.contains(*address);
  };
  const auto opens_host = [&](const host_pattern& each) {
    return each.matches(localhost) || is_loopback(each.text());
  };
  const auto opens_network = [&](const ip_network& each) {
    return each.contains(usual) || is_loopback(each.text());
  };

  const bool is_open = std::ranges::any_of(allowed.written_networks, opens_network) ||
                       std::ranges::any_of(allowed.written_private_hosts, opens_host);
  std::vector<port_range> ranges;
  if (is_open) {
    for (std::size_t port = 1; port < allowed.ports.size(); ++port) {
      if (!allowed.ports[port]) continue;
      const auto number = static_cast<std::uint16_t>(port);
      if (!allowed.ports[port - 1]) ranges.push_back({number, number});
      ranges.back().last = number;
    }
  }
  for (const auto& [host, port] : allowed.written_endpoints) {
    if (opens_host(host)) ranges.push_back({port, port});
  }
  return ranges;
}

}  // namespace urlward::detail
