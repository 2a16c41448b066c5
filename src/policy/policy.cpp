#include <urlward/policy.hpp>

#include <stdexcept>

#include "policy/policy_check.hpp"
#include "text/describe.hpp"
#include "url/input.hpp"
#include "url/scheme.hpp"

namespace urlward {
namespace {

/// With the defaults among the exceptions, and each setting in one form.
policy_options completed(policy_options options) {
  for (std::string& scheme : options.allow_schemes) {
    if (leading_scheme(scheme + ':') != scheme)
      throw std::invalid_argument{text::quote(scheme) + " is no scheme like ftp or wss"};
    scheme = text::lowered(scheme);
  }
  if (std::ranges::count(options.allow_ports, 0) != 0)
    throw std::invalid_argument{"port 0 cannot be allowed"};
  if (options.only_hosts && options.only_hosts->empty())
    throw std::invalid_argument{"only_hosts is empty; name a host, or leave it unset for any"};
  options.allow_schemes.insert(options.allow_schemes.end(), {"http", "https"});
  options.allow_ports.insert(options.allow_ports.end(), {80, 443});
  // A denied address is denied under any name.
  for (const host_pattern& pattern : options.deny_hosts) {
    if (const result<ip_address> address = parse_address(pattern.text()))
      options.deny_nets.emplace_back(*address);
  }
  return options;
}

}  // namespace

struct policy::setup : compiled_policy {
  [[nodiscard]] verdict check(std::string_view text, std::optional<url_view> from,
                              const check_options& per_call) const {
    if (per_call.offline && per_call.resolver)
      throw std::invalid_argument{"an offline check would leave the resolver unasked"};
    const parse_options reading{.base = from, .limits = options.limits};
    if (std::optional<error> fault = check_request(text, standard::whatwg, reading)) {
      verdict refusal;
      refusal.reasons.push_back({"invalid-url", severity::error, fault->span, fault->message});
      return refusal;
    }
    return check_policy({text, reading, data}, *this, per_call);
  }
};

policy::policy(const policy_options& options)
    : setup_(std::make_shared<const setup>(
          setup{{completed(options),
                 std::vector<text::regex>(options.deny_regexes.begin(), options.deny_regexes.end()),
                 {{{}, true, options.lists}, options.lists}}})) {}

verdict policy::check(std::string_view text, const check_options& options) const {
  return setup_->check(text, std::nullopt, options);
}

verdict policy::check_redirect(std::string_view location, const url_view& from,
                               const check_options& options) const {
  return setup_->check(location, from, options);
}

}  // namespace urlward
