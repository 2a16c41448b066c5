// May this address be contacted?
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/policy.hpp>

namespace urlward::addresses {

struct denial {
  std::string_view rule;
  /// Follows the address and a comma: "a loopback address".
  std::string what;
};

/// `may_be_private` is for the answers of a host that the policy names as private.
std::optional<denial> judge(const ip_address& address, const policy_options& policy,
                            bool may_be_private);

bool is_in_allowed_net(const ip_address& address, const policy_options& policy);

}  // namespace urlward::addresses
