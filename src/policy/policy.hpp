// What the settings, the fetch library and the C API share with the policy.
#pragma once

#include <algorithm>

#include <urlward/policy.hpp>

#include "io/file_copies.hpp"
#include "text/usage_error.hpp"

namespace urlward {

/// Says where a policy's options came from.
struct policy_source {
  /// Messages call the restrictions by this name, which is safe to print.
  std::string name = "the policy";
  /// If set, the lists are read through this, which is borrowed.
  io::file_copies* copies = nullptr;
  /// Holds messages on the settings, with a line feed after each.
  std::string warnings{};
};

namespace detail {

/// Both throw std::invalid_argument. The second takes only the restrictions of `options`.
policy make_policy(const policy_options& options, const policy_source& source);
policy with_restrictions(const policy& rules, const policy_options& options,
                         const policy_source& source);

/// Returns the store that the policy's checks use, or null.
URLWARD_API std::shared_ptr<hsts_store> hsts_store_of(const policy& rules);

/// The proxy and the guards check a request in steps, so that a look-up blocks nothing.
struct check_scope {
  /// All is checked that needs no look-up. An allowed name then has no addresses yet.
  bool defers_look_up = false;
  /// The URL was checked before, and now stands for its host and port alone.
  bool is_server_only = false;
  /// The URL stands for a tunnel, whose paths cannot be seen.
  bool is_tunnel = false;
};

/// This stands behind `policy::check` and `policy::check_redirect`.
URLWARD_API verdict decide(const policy& rules, std::string_view text, const check_options& options,
                           std::optional<url_view> from, check_scope scope = {});

}  // namespace detail

/// Makes a verdict a refusal if reasons were added to it.
inline verdict settled(verdict found) {
  if (found.reasons.empty()) return found;
  found.allowed = false;
  found.url.reset();
  found.addresses.clear();
  return found;
}

/// Adds what another check of the same request has found, with `what` before each message.
inline void take_over(verdict& found, const verdict& other, std::string_view what = {}) {
  if (!found.refused_address || (other.refused_address && !other.allowed))
    found.refused_address = other.refused_address;
  for (const finding& each : other.waived) {
    if (std::ranges::count(found.waived, each.message, &finding::message) == 0)
      found.waived.push_back({each.rule, each.severity, {}, std::string{what} + each.message});
  }
  for (const finding& each : other.reasons)
    found.reasons.push_back({each.rule, severity::error, {}, std::string{what} + each.message});
}

/// Throws `usage_error` unless the text is a scheme without its colon.
void require_scheme_name(const std::string& text);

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

/// Returns the first reason of a verdict that does not allow. Programs pass an error's message on
/// to strangers, so it does not tell which address a name has.
URLWARD_API error as_error(const verdict& refusal);

/// Returns what was waived on all hops of a transfer. The spans after the first hop are dropped,
/// since they lie in a Location header.
inline std::vector<finding> all_waived(std::span<const decision> hops) {
  std::vector<finding> all;
  for (const decision& hop : hops) {
    for (const finding& each : hop.waived())
      all.emplace_back(each).span = &hop == hops.data() ? each.span : byte_span{};
  }
  return all;
}

}  // namespace urlward
