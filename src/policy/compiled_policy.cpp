#include "policy/compiled_policy.hpp"

#include <stdexcept>

#include "lint/linter.hpp"
#include "policy/lists/list_file.hpp"
#include "text/describe.hpp"
#include "url/scheme.hpp"

namespace urlward {
namespace {

std::vector<url_prefix> parse_prefixes(const std::vector<std::string>& texts, list_role role) {
  std::vector<url_prefix> all;
  all.reserve(texts.size());
  for (const std::string& each : texts) all.push_back(text::or_throw(parse_url_prefix(each, role)));
  return all;
}

/// A rule that is not named here is taken to read the path, so that a new one fails closed.
bool reads_paths(const linter& checker) {
  const detail::compiled_linter& compiled = detail::compiled_linter::of(checker);
  return compiled.has_user_rules() ||
         std::ranges::any_of(lint::all_rules(), [&](const lint::rule* rule) {
           return compiled.runs(rule->info.name) && rule->category != lint::category::lookalike &&
                  !text::is_listed(
                      rule->info.name,
                      " ambiguous-host credentials dangerous-scheme deceptive-userinfo "
                      "disguised-host"
                      " disguised-ip fake-delimiter hsts-downgrade idna-deviation invalid-dns-name"
                      " invalid-punycode invalid-url missing-scheme not-idna2008 private-address ");
         });
}

url_list denied_by_settings(const policy_options& settings) {
  std::vector<ip_network> networks = settings.deny_nets;
  // A denied address is denied under any name.
  for (const host_pattern& pattern : settings.deny_hosts) {
    if (const result<ip_address> address = parse_address(pattern.text()))
      networks.emplace_back(*address);
  }
  denied_prefixes::builder prefixes;
  for (const url_prefix& each : parse_prefixes(settings.deny_urls, list_role::deny))
    prefixes.add(each);
  return {.hosts = index_patterns(settings.deny_hosts),
          .networks = detail::network_set{std::move(networks)},
          .denied = std::move(prefixes).build()};
}

text::regex_set in_any_case(const std::vector<std::string>& patterns) {
  std::vector<std::string> wider;
  wider.reserve(patterns.size());
  for (const std::string& each : patterns) wider.push_back(text::regex_in_any_case(each));
  try {
    return text::regex_set{wider};
  } catch (const std::invalid_argument&) {
    // The error should quote the pattern as its author wrote it.
    std::ranges::for_each(patterns, text::require_regex);
    throw;
  }
}

}  // namespace

void require_scheme_name(const std::string& text) {
  if (leading_scheme(text + ':') != text)
    throw text::usage_error{text::quote(text) + " is no scheme like ftp or wss"};
}

exceptions::exceptions(const policy_options& settings)
    : ports(std::size_t{UINT16_MAX} + 1),
      networks(settings.allow_nets),
      written_networks(settings.allow_nets),
      private_hosts(index_patterns(settings.allow_private_hosts)),
      lookalike_hosts(index_patterns(settings.allow_lookalike_hosts)),
      written_private_hosts(settings.allow_private_hosts),
      written_endpoints(settings.allow_endpoints),
      credentials(settings.allow_credentials),
      downgrade(settings.allow_downgrade) {
  for (const std::string& scheme : settings.allow_schemes) {
    require_scheme_name(scheme);
    schemes.push_back(text::lowered(scheme));
  }
  ports[80] = ports[443] = true;
  for (const std::uint16_t port : settings.allow_ports) ports[port] = true;
  for (const auto [first, last] : settings.allow_port_ranges)
    std::fill(ports.begin() + first, ports.begin() + last + 1, true);
  if (ports[0]) throw std::invalid_argument{"port 0 cannot be allowed"};

  std::map<std::uint16_t, std::vector<host_pattern>> by_port;
  for (const auto& [host, port] : settings.allow_endpoints) by_port[port].push_back(host);
  for (const auto& [port, hosts] : by_port) endpoints.emplace(port, index_patterns(hosts));
}

restrictions::restrictions(const policy_options& settings, const policy_source& source,
                           std::string& warnings)
    : name(source.name),
      denied{denied_by_settings(settings)},
      only_urls(parse_prefixes(settings.only_urls, list_role::allow)),
      written_patterns(settings.deny_regexes),
      denied_patterns(in_any_case(settings.deny_regexes)),
      denied_rules(settings.deny_findings_of),
      denied_rules_read_paths(std::ranges::any_of(denied_rules, reads_paths)),
      https_only(settings.https_only),
      deny_own_addresses(settings.deny_own_addresses) {
  warnings += source.warnings;
  if (settings.only_hosts) {
    if (settings.only_hosts->empty())
      throw std::invalid_argument{
          "the list of the only hosts is empty; name a host, or leave it unset for any"};
    listed.push_back({.hosts = index_patterns(*settings.only_hosts)});
  }
  const auto read = [&](const std::string& path, list_role role, std::vector<url_list>& to) {
    std::ranges::move(parse_list(read_list_text(path, source.copies), path, role, warnings),
                      std::back_inserter(to));
  };
  for (const std::string& path : settings.only_lists) read(path, list_role::allow, listed);
  for (const std::string& path : settings.deny_lists) read(path, list_role::deny, denied);
}

bool restrictions::read_only_origins() const {
  const auto has_no_prefixes = [](const url_list& list) {
    const auto is_bare = [](const url_list& one) {
      return one.allowed.is_empty() && one.denied.is_empty();
    };
    return is_bare(list) && (!list.excepted || is_bare(*list.excepted));
  };
  return only_urls.is_empty() && denied_patterns.is_empty() && denied_rules.empty() &&
         std::ranges::all_of(denied, has_no_prefixes) &&
         std::ranges::all_of(listed, has_no_prefixes);
}

}  // namespace urlward
