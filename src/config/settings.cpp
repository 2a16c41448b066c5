// The one table of settings, at the end of this file, and how each value is understood.
#include "config/settings.hpp"

#include <algorithm>
#include <array>

#include "domain/names.hpp"
#include "text/describe.hpp"
#include "text/number.hpp"
#include "text/usage_error.hpp"

namespace urlward {
namespace settings {
namespace {

using source = value::source;
using text::masked;

/// Parses each item of a list, and appends it.
template <class Item, class Parse>
void append(std::vector<Item>& to, const value& list, const Parse& parse) {
  for (const value& item : list.list()) {
    result<Item> parsed = parse(item.text());
    if (!parsed) item.refuse(parsed.error().message, parsed.error().code);
    to.push_back(*std::move(parsed));
  }
}

/// Builds a linter or a policy from one value, so that a fault is reported with that value's place.
template <class Built, class Options>
void try_alone(const value& blamed, const Options& options) {
  try {
    static_cast<void>(Built{options});
  } catch (const std::invalid_argument& fault) {
    blamed.refuse(fault.what());
  }
}

std::vector<std::string_view> known_rules(const std::set<std::string>& user_rules) {
  std::vector<std::string_view> names;
  for (const rule_info* rule : rules()) names.push_back(rule->name);
  names.insert(names.end(), user_rules.begin(), user_rules.end());
  return names;
}

std::string no_such_rule(const std::string& name, const std::vector<std::string_view>& known) {
  return text::concat("there is no rule '", masked(name), "'; the nearest is ",
                      text::nearest(name, known), " (see 'urlward rules')");
}

std::vector<std::string> rule_names(const resolved& to, const value& list) {
  const std::vector<std::string_view> known = known_rules(to.user_rules);
  std::vector<std::string> names;
  for (const value& item : list.list()) {
    const std::string& name = names.emplace_back(item.text());
    if (std::ranges::count(known, name) != 0) continue;
    if (item.from == source::flag) throw text::usage_error{no_such_rule(name, known)};
    item.refuse(item.from == source::file ? no_such_rule(name, known)
                                          : "there is no rule " + text::quote(name));
  }
  return names;
}

std::optional<severity> severity_named(std::string_view word) {
  for (const severity level : {severity::note, severity::warning, severity::error}) {
    if (word == name(level)) return level;
  }
  return std::nullopt;
}

severity read_severity(const value& word) {
  if (const std::optional<severity> level = severity_named(word.text())) return *level;
  word.refuse(R"(expected "note", "warning" or "error")");
}

void add_user_rules(resolved& to, const value& list) {
  for (const value& fields : list.list()) {
    static_cast<void>(fields.table({"name", "pattern", "message", "severity"}));
    const auto required = [&](const std::string& key) -> const value& {
      const value* const found = fields.find(key);
      if (found == nullptr) fields.refuse("it needs a " + key);
      return *found;
    };
    pattern_rule rule{required("name").text(), required("pattern").text(),
                      required("message").text()};
    try_alone<linter>(required("name"), lint_options{.pattern_rules = {{rule.name, "x", ""}}});
    try_alone<linter>(required("pattern"), lint_options{.pattern_rules = {rule}});
    if (const value* const level = fields.find("severity")) rule.severity = read_severity(*level);
    // A built-in rule's name is no fault, since a later release may have taken it.
    if (!to.user_rules.insert(rule.name).second)
      required("name").refuse("another rule has this name");
    to.running_rules.insert(rule.name);
    to.lint.pattern_rules.push_back(std::move(rule));
  }
}

void set_severities(resolved& to, const value& by_rule) {
  for (const value& each : by_rule.table(known_rules(to.user_rules))) {
    to.severities[each.key] = read_severity(each);
    // Only notes are off by default, so any higher severity turns the rule on.
    if (to.severities[each.key] != severity::note) to.running_rules.insert(each.key);
  }
}

void extend_selection(resolved& to, const value& list) {
  for (std::string& name : rule_names(to, list)) to.running_rules.insert(std::move(name));
}

void select_rules(resolved& to, const value& list) {
  to.running_rules.clear();
  if (to.is_applying_file) to.running_rules.insert(to.user_rules.begin(), to.user_rules.end());
  to.needs_a_rule = !to.is_applying_file;
  extend_selection(to, list);
}

void ignore_rules(resolved& to, const value& list) {
  for (const std::string& name : rule_names(to, list)) {
    to.running_rules.erase(name);
    to.ignored_rules.insert(name);
    to.needs_a_rule = to.needs_a_rule || (!to.is_applying_file && list.from == source::argument);
  }
}

void select_all_rules(resolved& to, const value& is_on) {
  for (const std::string_view name : known_rules(to.user_rules)) {
    if (is_on.boolean() && !to.ignored_rules.contains(name)) to.running_rules.emplace(name);
  }
}

void set_fail_on(resolved& to, const value& word) {
  to.fail_on = severity_named(word.text());
  if (!to.fail_on && word.text() != "never")
    word.refuse(R"(expected "note", "warning", "error" or "never")");
}

void append_site_names(std::vector<mapped_host>& to, const value& list, std::string_view verb) {
  for (const value& item : list.list()) {
    result<mapped_host> host = parse_site_name(item.text());
    if (host) {
      to.push_back(*std::move(host));
    } else if (item.from == source::flag) {
      throw text::usage_error{
          text::concat("cannot ", verb, " '", masked(item.text()), "': ", host.error().message)};
    } else {
      item.refuse(item.from == source::file
                      ? host.error().message
                      : text::quote(item.text()) + " is not a name like example.com");
    }
  }
}

void append_texts(std::vector<std::string>& to, const value& list) {
  for (const value& item : list.list()) to.push_back(item.text());
}

template <std::vector<ip_network> policy_options::* List>
void add_networks(resolved& to, const value& list) {
  append(to.policy.*List, list, parse_network);
}

template <std::vector<host_pattern> policy_options::* List>
void add_patterns(resolved& to, const value& list) {
  append(to.policy.*List, list, parse_host_pattern);
}

template <std::vector<std::string> policy_options::* List>
void add_checked_texts(resolved& to, const value& list) {
  for (const value& item : list.list()) {
    policy_options alone;
    (alone.*List).push_back(item.text());
    try_alone<policy>(item, alone);
    (to.policy.*List).push_back(item.text());
  }
}

template <bool policy_options::* Switch>
void set_switch(resolved& to, const value& is_on) {
  to.policy.*Switch = is_on.boolean();
}

void add_ports(resolved& to, const value& list) {
  for (const value& item : list.list()) {
    const std::string& digits = item.type == value::kind::number ? item.content : item.text();
    const std::optional<std::uint16_t> port = text::parse_port(digits);
    if (!port) item.refuse("'" + masked(digits) + "' is no port from 1 to 65535");
    to.policy.allow_ports.push_back(*port);
  }
}

void add_only_hosts(resolved& to, const value& list) {
  if (list.from == source::file && list.list().empty())
    list.refuse("an empty list would allow every host; name one, or remove the key");
  append(to.policy.only_hosts ? *to.policy.only_hosts : to.policy.only_hosts.emplace(), list,
         parse_host_pattern);
}

using group = detail::setting_group;
using enum detail::setting_type;
constexpr bool not_in_file = false;

// Values are applied in this order, which is also that of the flags in the help.
// clang-format off
constexpr auto rows = std::to_array<setting>({
    {{"rule", group::rules, tables}, add_user_rules},
    {{"severity", group::rules, tables}, set_severities},
    {{"select", group::rules, optional_texts, "RULE,...", "Run only these rules", "select"},
     select_rules},
    {{"extend-select", group::rules, texts, "RULE,...", "Run these rules too", "extend_select"},
     extend_selection},
    {{"ignore", group::rules, texts, "RULE,...", "Do not run these rules", "ignore"}, ignore_rules},
    {{"all", group::rules, off_by_default, "", "Run every rule, including the notes, which are off by default", "all_rules",
      not_in_file},
     select_all_rules},
    {{"fail-on", group::rules, choice, "note|warning|error|never",
      "The lowest severity that makes the exit status 1 (default: warning)"},
     set_fail_on},
    {{"exclude", group::rules, texts},
     [](resolved& to, const value& list) { append_texts(to.exclude, list); }},

    {{"protect", group::names, texts, "NAME,...", "Also report homographs, typosquats and other imitations of these domains",
      "protect"},
     [](resolved& to, const value& list) { append_site_names(to.lint.protect, list, "protect"); }},
    {{"protect-file", group::names, texts, "FILE", "Protect the domains in this file, one on each line", "",
      not_in_file},
     [](resolved& to, const value& list) { append_texts(to.protect_files, list); }},
    {{"default-protect", group::names, on_by_default, "",
      "Do not report homographs of the built-in popular domains", "default_protect"},
     [](resolved& to, const value& is_on) { to.lint.default_protect = is_on.boolean(); }},
    {{"trust", group::names, texts, "NAME,...",
      "Never report these domains or their subdomains as look-alikes", "trust"},
     [](resolved& to, const value& list) { append_site_names(to.lint.trust, list, "trust"); }},

    {{"hsts", group::hsts, path, "FILE", "Use this store of learned HSTS hosts, in curl's format", "hsts_file",
      not_in_file},
     [](resolved& to, const value& file) { to.hsts_file = file.text(); }},
    {{"data-dir", group::lists, path, "FOLDER", "Use the lists that 'urlward data update' put here",
      "data_dir", not_in_file},
     [](resolved& to, const value& folder) { to.data_dir = folder.text(); }},

    {{"allow-net", group::policy, texts, "CIDR,...",
      "Allow these addresses, though they are not public", "allow_nets"},
     add_networks<&policy_options::allow_nets>},
    {{"allow-port", group::policy, ports, "PORT,...", "Allow these ports as well as 80 and 443",
      "allow_ports"},
     add_ports},
    {{"allow-scheme", group::policy, texts, "SCHEME,...",
      "Allow these schemes as well as http and https", "allow_schemes"},
     add_checked_texts<&policy_options::allow_schemes>},
    {{"allow-private-host", group::policy, texts, "HOST,...",
      "Let these hosts have private addresses", "allow_private_hosts"},
     add_patterns<&policy_options::allow_private_hosts>},
    {{"allow-lookalike-host", group::policy, texts, "HOST,...",
      "Allow these hosts, though they look like homographs", "allow_lookalike_hosts"},
     add_patterns<&policy_options::allow_lookalike_hosts>},
    {{"only-host", group::policy, optional_texts, "HOST,...",
      "Allow only these hosts; '.a.example' includes its subdomains", "only_hosts"},
     add_only_hosts},
    {{"deny-host", group::policy, texts, "HOST,...", "Refuse these hosts; '.a.example' includes its subdomains", "deny_hosts"},
     add_patterns<&policy_options::deny_hosts>},
    {{"deny-net", group::policy, texts, "CIDR,...", "Refuse these addresses", "deny_nets"},
     add_networks<&policy_options::deny_nets>},
    {{"deny-regex", group::policy, texts, "RE2", "Refuse URLs that match this pattern, as written or decoded",
      "deny_regexes"},
     add_checked_texts<&policy_options::deny_regexes>},
    {{"allow-credentials", group::policy, off_by_default, "", "Allow a user name and a password",
      "allow_credentials"},
     set_switch<&policy_options::allow_credentials>},
    {{"allow-downgrade", group::policy, off_by_default, "", "Allow a redirect from https to http",
      "allow_downgrade"},
     set_switch<&policy_options::allow_downgrade>},
});
// clang-format on

}  // namespace

std::span<const setting> table() { return rows; }

std::vector<std::string_view> keys_in_file(bool of_policy) {
  std::vector<std::string_view> keys;
  for (const setting& each : rows) {
    if (each.info.in_file && (each.info.group == group::policy) == of_policy)
      keys.push_back(each.info.name);
  }
  if (!of_policy) keys.emplace_back("policy");
  return keys;
}

result<mapped_host> parse_site_name(std::string_view text) {
  // Subdomains count anyway.
  result<mapped_host> host = parse_host(text.substr(text.starts_with("*.") ? 2 : 0));
  if (!host) return host;
  const std::string_view name = domain::without_root(host->ascii());
  if (host->suffix() && domain::is_dns_name(name) && !domain::parent_of(name).empty()) return host;
  return error{errc::invalid_argument, {}, "it is not a name like example.com"};
}

}  // namespace settings

std::vector<const detail::setting_info*> detail::all_settings() {
  std::vector<const setting_info*> all;
  for (const settings::setting& each : settings::table()) all.push_back(&each.info);
  return all;
}

const rule_info& detail::require_rule(const std::string& name) {
  if (const rule_info* const rule = find_rule(name)) return *rule;
  throw text::usage_error{settings::no_such_rule(name, settings::known_rules({}))};
}

}  // namespace urlward
