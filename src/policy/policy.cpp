#include "policy/policy.hpp"

#include <stdexcept>

#include "policy/policy_check.hpp"
#include "text/describe.hpp"
#include "url/input.hpp"
#include "url/scheme.hpp"

namespace urlward {
namespace {

using detail::compiled_policy;

/// Adds the default schemes and ports to the allowed ones, and brings each setting into one form.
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

std::shared_ptr<const compiled_policy> compile(const policy_options& options,
                                               std::shared_ptr<hsts_store> hsts) {
  return std::make_shared<const compiled_policy>(compiled_policy{
      completed(options),
      std::vector<text::regex>(options.deny_regexes.begin(), options.deny_regexes.end()),
      {{{}, true, options.lists}, options.lists},
      std::move(hsts)});
}

verdict check_text(const compiled_policy& compiled, std::string_view text,
                   std::optional<url_view> from, const check_options& options) {
  if (options.offline && options.resolver)
    throw std::invalid_argument{"an offline check would leave the resolver unasked"};
  const parse_options reading{.base = from, .limits = compiled.options.limits};
  if (std::optional<error> fault = check_request(text, standard::whatwg, reading))
    return {.reasons = {{"invalid-url", severity::error, fault->span, fault->message}}};
  return check_policy({text, reading, compiled.data}, compiled, options);
}

}  // namespace

policy::policy(const policy_options& options) : compiled_(compile(options, nullptr)) {}

verdict policy::check(std::string_view text, const check_options& options) const {
  return check_text(*compiled_, text, std::nullopt, options);
}

verdict policy::check_redirect(std::string_view location, const url_view& from,
                               const check_options& options) const {
  return check_text(*compiled_, location, from, options);
}

policy detail::with_hsts_store(const policy_options& options, std::shared_ptr<hsts_store> hsts) {
  policy made;
  compiled_policy::of(made) = compile(options, std::move(hsts));
  return made;
}

std::shared_ptr<hsts_store> detail::hsts_store_of(const policy& rules) {
  return compiled_policy::of(rules).hsts;
}

}  // namespace urlward
