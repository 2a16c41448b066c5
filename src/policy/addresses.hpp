// May this address be contacted?
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/policy.hpp>

namespace urlward::addresses {

struct denial {
  std::string_view rule;
  /// This is a phrase such as "a loopback address", to follow the address and a comma.
  std::string what;
};

/// `may_be_private` is true for the DNS results of a host that the policy allows to be private.
std::optional<denial> judge(const ip_address& address, const policy_options& policy,
                            bool may_be_private);

bool is_in_allowed_net(const ip_address& address, const policy_options& policy);

}  // namespace urlward::addresses
