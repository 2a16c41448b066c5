// What a proxy must know about a policy as a whole, before it has a URL to check.
#pragma once

#include <urlward/policy.hpp>

namespace urlward::detail {

struct policy_outline {
  /// Some setting tells one name from another.
  bool restricts_hosts = false;
  /// Whatever no list names is refused.
  bool lists_hosts = false;
  bool denies_networks = false;
  bool https_only = false;
  /// The four above are reported, and not enforced.
  bool report_only = false;
};

policy_outline outline_of(const policy& rules);

/// Returns the ports on which an exception may open a loopback address of that family.
std::vector<port_range> loopback_ports(const policy& rules, bool of_ipv6);

}  // namespace urlward::detail
