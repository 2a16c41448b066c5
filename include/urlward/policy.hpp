#pragma once

#include <chrono>
#include <concepts>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/address.hpp>
#include <urlward/hsts.hpp>
#include <urlward/lint.hpp>

namespace urlward {

class config;
class host_pattern;

namespace detail {
struct compiled_policy;
}  // namespace detail

/// Parses a pattern. "example.com" matches that name, "*.example.com" its subdomains, and
/// ".example.com" both. An address matches itself. A pattern is mapped like a host, and trailing
/// dots are ignored on both sides.
URLWARD_API result<host_pattern> parse_host_pattern(std::string_view text);

/// Matches a host, its subdomains, or both.
class URLWARD_API host_pattern {
 public:
  /// Returns whether the host matches.
  [[nodiscard]] bool matches(const mapped_host& host) const;
  /// Returns the pattern in its mapped form.
  [[nodiscard]] std::string text() const;

 private:
  friend result<host_pattern> parse_host_pattern(std::string_view text);

  host_pattern() = default;

  std::string name_;
  bool itself_ = true;
  bool subdomains_ = false;
};

/// Returns the addresses of a name, for a connection to that port, within the time limit.
using resolver = std::function<result<std::vector<ip_address>>(
    const mapped_host& name, std::uint16_t port, std::chrono::milliseconds timeout)>;

/// Calls getaddrinfo on another thread, which is left to end by itself when the time is up. Callers
/// who ask for a name at the same time share one look-up.
URLWARD_API result<std::vector<ip_address>> system_resolver(const mapped_host& name,
                                                            std::uint16_t port,
                                                            std::chrono::milliseconds timeout);

/// Both ends belong to the range.
struct port_range {
  std::uint16_t first;
  std::uint16_t last;
};

struct endpoint {
  host_pattern host;
  std::uint16_t port;
};

/// Holds exceptions to the default policy, and restrictions, which win over them. A `config` fills
/// this from settings by name. See docs/policy.md.
struct policy_options {
  /// Addresses in these networks are allowed, though they are not public.
  std::vector<ip_network> allow_nets{};
  /// These ports are allowed beside 80 and 443.
  std::vector<std::uint16_t> allow_ports{};
  /// These schemes are allowed beside http and https.
  std::vector<std::string> allow_schemes{};
  /// These hosts may have private addresses.
  std::vector<host_pattern> allow_private_hosts{};
  /// These hosts are allowed, though they look like others.
  std::vector<host_pattern> allow_lookalike_hosts{};
  /// If true, a URL may hold a user name and a password.
  bool allow_credentials = false;
  /// If true, a redirect may lead from https to http.
  bool allow_downgrade = false;

  /// If present, all other hosts are refused. An empty list is an error.
  std::optional<std::vector<host_pattern>> only_hosts{};
  /// These hosts are refused.
  std::vector<host_pattern> deny_hosts{};
  /// Addresses in these networks are refused.
  std::vector<ip_network> deny_nets{};
  /// A URL is refused if one of these RE2 patterns is found in its normal form, or in what a server
  /// may decode it to.
  std::vector<std::string> deny_regexes{};

  urlward::limits limits{};
  urlward::lists lists{};
  /// This store adds HSTS hosts to the preloaded ones.
  std::shared_ptr<hsts_store> hsts{};

  /// These mean the same as the flags of those names. The lists are paths of files.
  std::vector<port_range> allow_port_ranges{};
  std::vector<endpoint> allow_endpoints{};
  std::vector<std::string> only_lists{};
  std::vector<std::string> only_urls{};
  std::vector<std::string> deny_lists{};
  std::vector<std::string> deny_urls{};
  bool https_only = false;
  bool deny_own_addresses = false;
  bool report_only = false;
  /// Whatever one of these finds is a refusal.
  std::vector<linter> deny_findings_of{};
};

/// Holds the options of one check.
struct check_options {
  /// Looks up names. If empty, `system_resolver` is used.
  urlward::resolver resolver{};
  /// This limits the look-up.
  std::chrono::milliseconds timeout = std::chrono::seconds{10};
  /// If true, no name is looked up. An allowed name may then still have a forbidden address.
  bool offline = false;
  /// This store adds HSTS hosts to the preloaded ones, and is borrowed for the call. If null, the
  /// policy's store is used.
  const hsts_store* hsts = nullptr;
};

/// Says whether a URL may be fetched, and how.
struct verdict {
  bool allowed = false;
  /// This is the URL to use, in portable form and upgraded by HSTS. It is absent unless the URL is
  /// allowed.
  std::optional<urlward::url> url{};
  /// These say what would be contacted, as far as that is known.
  std::optional<mapped_host> host{};
  std::optional<std::uint16_t> port{};
  /// This is false when offline, and when no address was sought or found.
  bool resolved = false;
  /// Connect to these and no others, since a second look-up may give other addresses (DNS
  /// rebinding). The list is empty unless the URL is allowed.
  std::vector<ip_address> addresses{};
  /// These say why the URL is refused. A name that cannot be resolved has the rule "no-answer".
  std::vector<finding> reasons{};
  /// These say what the restrictions would have refused, were the policy not `report_only`.
  std::vector<finding> waived{};
  /// This is the address that a reason speaks of, or else the one that a waived reason does.
  std::optional<ip_address> refused_address{};
};

/// A verdict behind accessors.
class decision {
 public:
  explicit decision(urlward::verdict made) : verdict_(std::move(made)) {}

  [[nodiscard]] const urlward::verdict& verdict() const noexcept { return verdict_; }
  [[nodiscard]] std::span<const finding> waived() const noexcept { return verdict_.waived; }
  [[nodiscard]] auto refused_address() const noexcept { return verdict_.refused_address; }

 private:
  urlward::verdict verdict_;
};

/// Decides what may be contacted, as a guard against server-side request forgery (SSRF). It is
/// immutable, cheap to copy, and safe to share between threads.
class URLWARD_API policy {
 public:
  /// Makes a policy. Throws std::invalid_argument for a bad value or list, and for an empty
  /// `only_hosts`.
  explicit policy(const policy_options& options = {});

  /// Makes a policy from settings by name. Throws std::invalid_argument for a bad value, with its
  /// file and line, and for a file that cannot be read or has no [policy] table.
  template <std::same_as<config> Config>  // With a plain overload, `policy{{}}` would be ambiguous.
  explicit policy(const Config& settings) : policy(from_config(settings)) {}

  /// Checks a URL. Its name is looked up only if nothing else speaks against it. Throws
  /// std::invalid_argument if a resolver is given beside `offline`, since it would not be asked.
  [[nodiscard]] verdict check(std::string_view text, const check_options& options = {}) const;

  /// Checks a Location header, as it was sent in answer to the allowed URL `from`. Only its scheme
  /// and authority are linted, and a step from TLS to clear text is refused.
  [[nodiscard]] verdict check_redirect(std::string_view location, const url_view& from,
                                       const check_options& options = {}) const;

  /// This is `check`, or `check_redirect` if `from` is given.
  [[nodiscard]] decision decide(std::string_view text, const check_options& options = {},
                                std::optional<url_view> from = {}) const {
    return decision{from ? check_redirect(text, *from, options) : check(text, options)};
  }

  /// Returns a policy in which these restrictions must hold as well. It shares this one's lists.
  /// Throws std::invalid_argument as the constructor does, and for a setting that is no
  /// restriction.
  [[nodiscard]] policy narrow(const config& restrictions) const;

  /// Returns messages on the settings, such as on the lines of a list that were skipped, with a
  /// line feed after each. They are safe to print, and valid as long as this policy.
  [[nodiscard]] std::string_view warnings() const noexcept;

 private:
  explicit policy(std::shared_ptr<const detail::compiled_policy> compiled, std::nullptr_t /*tag*/)
      : compiled_(std::move(compiled)) {}

  static policy from_config(const config& settings);

  friend detail::compiled_policy;

  std::shared_ptr<const detail::compiled_policy> compiled_;
};

/// Resolves a redirect target from a stranger, such as a `next=` parameter, against the current
/// page. Returns the URL to redirect to if every parser reads it as on the origin of `base`, or
/// under one of the origins and URL prefixes in `allow`. Throws std::invalid_argument for a bad
/// prefix, and for a base that is no http or https URL under the URL Standard.
[[nodiscard]] URLWARD_API std::optional<url> safe_redirect(std::string_view target,
                                                           const url_view& base,
                                                           std::span<const std::string> allow = {});

}  // namespace urlward
