// A policy's settings, indexed so that a check takes the same time however long its lists are.
#pragma once

#include <map>
#include <memory>
#include <vector>

#include "lint/context.hpp"
#include "policy/lists/url_list.hpp"
#include "policy/passed_origins.hpp"
#include "policy/policy.hpp"
#include "text/regex.hpp"

namespace urlward {

/// What a policy allows beyond the default.
struct exceptions {
  /// Throws std::invalid_argument.
  explicit exceptions(const policy_options& settings);

  std::vector<std::string> schemes{"http", "https"};
  /// This has a flag for each port.
  std::vector<bool> ports;
  detail::network_set networks;
  /// These are the networks as they were given. Only one that is a single address opens a metadata
  /// address.
  std::vector<ip_network> written_networks;
  domain::host_set private_hosts;
  domain::host_set lookalike_hosts;
  /// These hosts may be reached on that port, at a private address too.
  std::map<std::uint16_t, domain::host_set> endpoints;
  std::vector<host_pattern> written_private_hosts;
  std::vector<endpoint> written_endpoints;
  bool credentials;
  bool downgrade;
};

/// What one set of only- and deny- settings refuses.
struct restrictions {
  /// Reads the lists' files, and appends to `warnings`. Throws std::invalid_argument.
  restrictions(const policy_options& settings, const policy_source& source, std::string& warnings);

  /// Returns whether these judge all URLs of one origin alike.
  [[nodiscard]] bool read_only_origins() const;

  /// Messages call these restrictions by this name.
  std::string name;
  std::vector<url_list> denied;
  /// Unless there are none, a URL must be in one of these.
  std::vector<url_list> listed;
  allowed_prefixes only_urls;
  /// The first has the patterns as they were given, for messages.
  std::vector<std::string> written_patterns;
  text::regex_set denied_patterns;
  std::vector<linter> denied_rules;
  bool denied_rules_read_paths;
  bool https_only;
  bool deny_own_addresses;
};

/// The large parts are shared, so that narrowing a policy copies none of them.
struct detail::compiled_policy {
  static const compiled_policy& of(const policy& rules) { return *rules.compiled_; }
  static policy wrap(compiled_policy compiled) {
    return policy{std::make_shared<const compiled_policy>(std::move(compiled)), nullptr};
  }

  std::shared_ptr<const exceptions> allowed;
  /// All of these must hold: the policy's own, and then those that narrow it.
  std::vector<std::shared_ptr<const restrictions>> layers;
  bool report_only;
  urlward::limits limits;
  lint::lint_data data;
  std::shared_ptr<hsts_store> hsts;
  std::string warnings;
  /// This is null if a verdict may depend on the path, or change as an HSTS store learns.
  std::shared_ptr<passed_origins> passed{};
};

}  // namespace urlward
