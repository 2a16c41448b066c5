#include "binding/settings.hpp"

#include <algorithm>

#include "binding/failure.hpp"
#include "domain/names.hpp"
#include "text/ascii.hpp"
#include "text/describe.hpp"

namespace urlward::binding {
namespace {

template <class Value>
std::vector<Value> read_each(std::string_view setting, const texts& given,
                             result<Value> (*read)(std::string_view)) {
  std::vector<Value> values;
  for (const std::string& each : given) {
    result<Value> value = read(each);
    if (!value)
      throw failure{{value.error().code, {}, text::concat(setting, ": ", value.error().message)}};
    values.push_back(*std::move(value));
  }
  return values;
}

result<const rule_info*> read_rule(std::string_view name) {
  if (const rule_info* const rule = find_rule(name)) return rule;
  return error{errc::invalid_argument, {}, "there is no rule " + text::quote(name)};
}

result<mapped_host> read_site(std::string_view name) {
  // Subdomains count anyway.
  result<mapped_host> host = parse_host(name.substr(name.starts_with("*.") ? 2 : 0));
  if (host && host->suffix()) {
    const std::string_view bare = domain::without_root(host->ascii());
    if (domain::is_dns_name(bare) && !domain::parent_of(bare).empty()) return host;
  }
  return error{errc::invalid_argument, {}, text::quote(name) + " is not a name like example.com"};
}

std::vector<const rule_info*> chosen_rules(const linter_settings& given) {
  const auto selected = read_each("select", given.select.value_or(texts{}), read_rule);
  const auto added = read_each("extend_select", given.extend_select, read_rule);
  const auto ignored = read_each("ignore", given.ignore, read_rule);
  std::vector<const rule_info*> chosen;
  for (const rule_info* const rule : rules()) {
    const auto is_among = [&](const auto& list) { return std::ranges::count(list, rule) != 0; };
    const bool at_first = given.select ? is_among(selected) : rule->severity != severity::note;
    if ((at_first || given.all_rules || is_among(added)) && !is_among(ignored))
      chosen.push_back(rule);
  }
  if (chosen.empty()) throw std::invalid_argument{"no rule is left to run"};
  return chosen;
}

std::optional<std::vector<host_pattern>> read_only_hosts(const std::optional<texts>& given) {
  if (!given) return std::nullopt;
  return read_each("only_hosts", *given, parse_host_pattern);
}

}  // namespace

known_data::known_data(const data_settings& given) {
  if (const auto folder = checked_path(given.folder)) lists = or_throw(lists::open(*folder));
  if (const auto file = checked_path(given.hsts_file)) hsts = or_throw(hsts_store::open(*file));
}

linter_setup::linter_setup(const linter_settings& given)
    : data(given.data),
      checker({.rules = chosen_rules(given),
               .protect = read_each("protect", given.protect, read_site),
               .default_protect = given.default_protect,
               .trust = read_each("trust", given.trust, read_site),
               .lists = data.lists,
               .hsts = data.hsts}) {}

policy_setup::policy_setup(const policy_settings& given)
    : data(given.data),
      rules({.allow_nets = read_each("allow_nets", given.allow_nets, parse_network),
             .allow_ports = given.allow_ports,
             .allow_schemes = given.allow_schemes,
             .allow_private_hosts =
                 read_each("allow_private_hosts", given.allow_private_hosts, parse_host_pattern),
             .allow_lookalike_hosts = read_each("allow_lookalike_hosts",
                                                given.allow_lookalike_hosts, parse_host_pattern),
             .allow_credentials = given.allow_credentials,
             .allow_downgrade = given.allow_downgrade,
             .only_hosts = read_only_hosts(given.only_hosts),
             .deny_hosts = read_each("deny_hosts", given.deny_hosts, parse_host_pattern),
             .deny_nets = read_each("deny_nets", given.deny_nets, parse_network),
             .deny_regexes = given.deny_regexes,
             .lists = data.lists}) {}

std::vector<ip_address> read_addresses(const texts& given) {
  return read_each("addresses", given, parse_address);
}

}  // namespace urlward::binding
