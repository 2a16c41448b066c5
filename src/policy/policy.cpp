#include "policy/policy.hpp"

#include <algorithm>
#include <stdexcept>

#include "ip/ranges.hpp"
#include "policy/policy_check.hpp"
#include "text/describe.hpp"
#include "url/input.hpp"

namespace urlward {

using detail::compiled_policy;

policy detail::make_policy(const policy_options& options, const policy_source& source) {
  return with_restrictions(
      compiled_policy::wrap({.allowed = std::make_shared<const exceptions>(options),
                             .layers = {},
                             .report_only = options.report_only,
                             .limits = options.limits,
                             .data = {{{}, true, options.lists}, options.lists},
                             .hsts = options.hsts,
                             .warnings = {}}),
      options, source);
}

policy detail::with_restrictions(const policy& rules, const policy_options& options,
                                 const policy_source& source) {
  compiled_policy narrowed = compiled_policy::of(rules);
  narrowed.layers.push_back(
      std::make_shared<const restrictions>(options, source, narrowed.warnings));
  const bool goes_by_origin =
      !narrowed.hsts && std::ranges::all_of(narrowed.layers, &restrictions::read_only_origins);
  // What the wider policy has allowed must not carry over.
  narrowed.passed = goes_by_origin ? std::make_shared<passed_origins>() : nullptr;
  return compiled_policy::wrap(std::move(narrowed));
}

std::shared_ptr<hsts_store> detail::hsts_store_of(const policy& rules) {
  return compiled_policy::of(rules).hsts;
}

verdict detail::decide(const policy& rules, std::string_view text, const check_options& options,
                       std::optional<url_view> from, check_scope scope) {
  if (options.offline && options.resolver)
    throw std::invalid_argument{"an offline check would leave the resolver unasked"};
  const compiled_policy& compiled = compiled_policy::of(rules);
  const parse_options reading{.base = from, .limits = compiled.limits};
  if (std::optional<error> fault = check_request(text, standard::whatwg, reading))
    return {.reasons = {{"invalid-url", severity::error, fault->span, fault->message}}};
  return check_policy({text, reading, compiled.data}, compiled, options, scope);
}

error as_error(const verdict& refusal) {
  const std::optional<ip_address>& refused_address = refusal.refused_address;
  const finding& first = refusal.reasons.front();
  error made{first.rule == "no-answer" ? errc::lookup_failed : errc::refused, first.span,
             first.message};
  if (!refused_address || !first.rule.ends_with("-address")) return made;
  const std::string_view host = refusal.host ? refusal.host->ascii() : "";
  if (const result<ip_address> written = parse_address(host);
      written && *written == refused_address)
    return made;
  made.message = text::concat(text::excerpt(host), " leads to ",
                              ip::special_purpose(*refused_address).value_or("an address"),
                              " that the policy refuses (", first.rule, ")");
  return made;
}

policy::policy(const policy_options& options) : policy(detail::make_policy(options, {})) {}

verdict policy::check(std::string_view text, const check_options& options) const {
  return detail::decide(*this, text, options, std::nullopt);
}

verdict policy::check_redirect(std::string_view location, const url_view& from,
                               const check_options& options) const {
  return detail::decide(*this, location, options, from);
}

std::string_view policy::warnings() const noexcept { return compiled_->warnings; }

}  // namespace urlward
