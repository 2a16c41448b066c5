// What the settings, the fetch library and the C API share with the policy.
#pragma once

#include <urlward/policy.hpp>

#include "io/file_copies.hpp"
#include "policy/lists/url_prefix.hpp"
#include "text/usage_error.hpp"

namespace urlward {

struct port_range {
  std::uint16_t first;
  std::uint16_t last;
};

struct endpoint {
  host_pattern host;
  std::uint16_t port;
};

/// All settings of a policy. `policy_options` is frozen, and so holds only those of the first
/// release.
struct policy_settings : policy_options {
  std::vector<port_range> allow_port_ranges{};
  std::vector<endpoint> allow_endpoints{};
  bool report_only = false;

  /// Messages call the restrictions by this name, which is safe to print.
  std::string name = "the policy";
  /// These two name files.
  std::vector<std::string> only_lists{};
  std::vector<std::string> deny_lists{};
  std::vector<url_prefix> only_urls{};
  std::vector<url_prefix> deny_urls{};
  /// If set, the lists are read through this, which is borrowed.
  io::file_copies* copies = nullptr;
  /// Whatever these find is a refusal.
  std::vector<linter> denied_rules{};
  bool denied_rules_read_paths = false;
  bool https_only = false;
  bool deny_own_addresses = false;

  /// Checks use this store, unless they are given another.
  std::shared_ptr<hsts_store> hsts{};
  /// Holds messages on these settings, with a line feed after each.
  std::string warnings{};
};

namespace detail {

/// Both throw std::invalid_argument. The second takes only the restrictions of `settings`.
policy make_policy(const policy_settings& settings);
policy with_restrictions(const policy& rules, const policy_settings& settings);

/// Returns the store that the policy's checks use, or null.
URLWARD_API std::shared_ptr<hsts_store> hsts_store_of(const policy& rules);

struct decision_data : verdict {
  std::vector<finding> waived{};
  std::optional<ip_address> refused_address{};
};

/// The proxy and the Python adapters check a request in steps, so that a look-up blocks nothing.
struct check_scope {
  /// All is checked that needs no look-up. An allowed name then has no addresses yet.
  bool defers_look_up = false;
  /// The URL was checked before, and now stands for its host and port alone.
  bool is_server_only = false;
  /// The URL stands for a tunnel, whose paths cannot be seen.
  bool is_tunnel = false;
};

/// This is `policy::decide`, with a result that can be changed.
URLWARD_API decision_data decide(const policy& rules, std::string_view text,
                                 const check_options& options, std::optional<url_view> from,
                                 check_scope scope = {});

}  // namespace detail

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
URLWARD_API error as_error(const verdict& refusal,
                           const std::optional<ip_address>& refused_address);

inline error as_error(const decision& refusal) {
  return as_error(refusal.verdict(), refusal.refused_address());
}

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
