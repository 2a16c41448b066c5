// May this address be contacted?
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "policy/compiled_policy.hpp"

namespace urlward::addresses {

struct denial {
  std::string_view rule;
  /// This is a phrase such as "a loopback address", to follow the address and a comma.
  std::string what;
};

/// Returns the address, and the others at which a connection to it may arrive.
std::vector<ip_address> reached_through(const ip_address& address);

/// Applies the user's denied networks.
std::optional<denial> find_denial(const ip_address& address, const restrictions& layer);

/// Applies the built-in refusals. `may_be_private` is true for the addresses of a host that the
/// policy allows to be private.
std::optional<denial> judge(const ip_address& address, const exceptions& allowed,
                            bool may_be_private);

}  // namespace urlward::addresses
