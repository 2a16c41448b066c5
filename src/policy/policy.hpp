// What the settings, the fetch library and the C API share with the policy.
#pragma once

#include <urlward/policy.hpp>

#include "text/usage_error.hpp"

namespace urlward {
namespace detail {

/// Makes a policy whose checks use this store, unless they are given another.
policy with_hsts_store(const policy_options& options, std::shared_ptr<hsts_store> hsts);

/// Returns that store, or null.
URLWARD_API std::shared_ptr<hsts_store> hsts_store_of(const policy& rules);

}  // namespace detail

/// Parses the addresses that a resolver in C or Python gave. Throws `usage_error`.
inline std::vector<ip_address> parse_addresses(const std::vector<std::string>& texts) {
  std::vector<ip_address> addresses;
  addresses.reserve(texts.size());
  for (const std::string& each : texts)
    addresses.push_back(text::or_throw(parse_address(each), "addresses: "));
  return addresses;
}

/// The result refers to `custom`, and so shares any state that it keeps.
inline resolver or_system(const resolver& custom) {
  return custom ? resolver{std::cref(custom)} : resolver{system_resolver};
}

/// Returns the first reason of a verdict that does not allow.
inline error as_error(const verdict& refusal) {
  const finding& first = refusal.reasons.front();
  return {first.rule == "no-answer" ? errc::lookup_failed : errc::refused, first.span,
          first.message};
}

}  // namespace urlward
