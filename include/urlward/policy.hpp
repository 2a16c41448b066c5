#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/address.hpp>
#include <urlward/hsts.hpp>
#include <urlward/lint.hpp>

namespace urlward {

class host_pattern;

/// "example.com" is that name, "*.example.com" its subdomains, and ".example.com" both. An address
/// is itself. A pattern is mapped like a host, and trailing dots are ignored on both sides.
URLWARD_API result<host_pattern> parse_host_pattern(std::string_view text);

class URLWARD_API host_pattern {
 public:
  [[nodiscard]] bool matches(const mapped_host& host) const;
  [[nodiscard]] std::string text() const;

 private:
  friend result<host_pattern> parse_host_pattern(std::string_view text);

  host_pattern() = default;

  std::string name_;
  bool itself_ = true;
  bool subdomains_ = false;
};

/// The addresses of a name, for a connection to that port, within the time given.
using resolver = std::function<result<std::vector<ip_address>>(
    const mapped_host& name, std::uint16_t port, std::chrono::milliseconds timeout)>;

/// getaddrinfo, on a thread of its own, which is left to end by itself when the time is up.
URLWARD_API result<std::vector<ip_address>> system_resolver(const mapped_host& name,
                                                            std::uint16_t port,
                                                            std::chrono::milliseconds timeout);

/// Exceptions to the default policy, and then restrictions, which win. See docs/policy.md.
struct policy_options {
  std::vector<ip_network> allow_nets{};
  std::vector<std::uint16_t> allow_ports{};
  std::vector<std::string> allow_schemes{};
  std::vector<host_pattern> allow_private_hosts{};
  std::vector<host_pattern> allow_lookalike_hosts{};
  bool allow_credentials = false;
  bool allow_downgrade = false;

  /// Absent for any host. An empty list is taken for a mistake.
  std::optional<std::vector<host_pattern>> only_hosts{};
  std::vector<host_pattern> deny_hosts{};
  std::vector<ip_network> deny_nets{};
  /// In RE2's syntax; sought anywhere in the normalised URL, and in what servers may make of it.
  std::vector<std::string> deny_regexes{};

  urlward::limits limits{};
  urlward::lists lists{};
};

struct check_options {
  /// Empty for `system_resolver`.
  urlward::resolver resolver{};
  std::chrono::milliseconds timeout = std::chrono::seconds{10};
  /// Look up no name. An allowed one may then still have a forbidden address.
  bool offline = false;
  /// HSTS hosts beside the preloaded ones. The store is borrowed for the call.
  const hsts_store* hsts = nullptr;
};

struct verdict {
  bool allowed = false;
  /// The URL to use, portable and upgraded; absent unless allowed.
  std::optional<urlward::url> url{};
  /// What would be contacted, as far as that is known.
  std::optional<mapped_host> host{};
  std::optional<std::uint16_t> port{};
  /// False when offline, or when no address was sought or found.
  bool resolved = false;
  /// Connect to these and no others: a second look-up may answer otherwise. Empty unless allowed.
  std::vector<ip_address> addresses{};
  /// Why not. A name without an answer has the rule "no-answer".
  std::vector<finding> reasons{};
};

/// Decides what may be contacted. Immutable once built, cheap to copy, and shareable between
/// threads.
class URLWARD_API policy {
 public:
  /// Throws std::invalid_argument for a bad regular expression, scheme or port, and for an empty
  /// `only_hosts`.
  explicit policy(const policy_options& options = {});

  /// A name is looked up only if nothing else speaks against the URL. Throws std::invalid_argument
  /// for a resolver beside `offline`, since its answer would be overlooked.
  [[nodiscard]] verdict check(std::string_view text, const check_options& options = {}) const;

  /// The same for a Location header, as it was sent in answer to the allowed URL `from`. Only its
  /// scheme and authority are linted, and a step from TLS to clear text is refused.
  [[nodiscard]] verdict check_redirect(std::string_view location, const url_view& from,
                                       const check_options& options = {}) const;

 private:
  struct setup;
  std::shared_ptr<const setup> setup_;
};

}  // namespace urlward
