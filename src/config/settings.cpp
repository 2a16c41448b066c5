// The one table of settings, at the end of this file, and how a linter's values are understood.
#include "config/settings.hpp"

#include <algorithm>
#include <array>

#include "config/policy_values.hpp"
#include "domain/names.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"

namespace urlward {
namespace settings {
namespace {

using source = value::source;
using text::masked;

std::vector<std::string> rule_names(const resolved& to, const value& list) {
  std::vector<std::string> names;
  for (const value& item : list.list()) {
    const std::string& name = names.emplace_back(item.text());
    if (find_rule(name) != nullptr || to.user_rules.contains(name)) continue;
    const std::vector<std::string_view> known = lint::rule_names(to.user_rules);
    if (item.from == source::flag) throw text::usage_error{lint::no_such_rule(name, known)};
    item.refuse(item.from == source::file ? lint::no_such_rule(name, known)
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
    pattern_rule rule{required("name").checked_text(lint::require_rule_name),
                      required("pattern").checked_text(text::require_regex),
                      required("message").text()};
    if (const value* const level = fields.find("severity")) rule.severity = read_severity(*level);
    // A built-in rule's name is no fault, since a later release may have taken it.
    if (!to.user_rules.insert(rule.name).second)
      required("name").refuse("another rule has this name");
    to.running_rules.insert(rule.name);
    to.lint.pattern_rules.push_back(std::move(rule));
  }
}

void set_severities(resolved& to, const value& by_rule) {
  for (const value& each : by_rule.table(lint::rule_names(to.user_rules))) {
    const severity level = to.lint.severities[each.key] = read_severity(each);
    to.shown_notes.insert(each.key);
    // Only notes are off by default, so any higher severity turns the rule on.
    if (level != severity::note) to.running_rules.insert(each.key);
  }
}

void extend_selection(resolved& to, const value& list) {
  for (const std::string& name : rule_names(to, list)) {
    to.running_rules.insert(name);
    to.shown_notes.insert(name);
  }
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

void show_all_notes(resolved& to) {
  for (const rule_info* rule : rules()) to.shown_notes.emplace(rule->name);
}

void add_per_file_ignores(resolved& to, const value& by_pattern) {
  if (by_pattern.type != value::kind::table)
    by_pattern.refuse(R"(expected a table, with lines such as "tests/**" = ["credentials"])");
  for (const value& each : by_pattern.children) {
    // A folder may have the name of a setting too.
    const auto is_rule = [&](const value& item) {
      return find_rule(item.content) != nullptr || to.user_rules.contains(item.content);
    };
    if (std::ranges::count(keys_in_file(false), each.key) != 0 &&
        !std::ranges::all_of(each.list(), is_rule))
      each.refuse("this key belongs above the first [table]");
    to.per_file_ignores.push_back({each.key, rule_names(to, each)});
  }
}

void add_ignored_urls(resolved& to, const value& list) {
  for (const value& item : list.list())
    to.lint.ignore_urls.push_back(item.checked_text(text::require_regex));
}

void select_all_rules(resolved& to, const value& is_on) {
  if (is_on.boolean()) show_all_notes(to);
  for (const std::string_view name : lint::rule_names(to.user_rules)) {
    if (is_on.boolean() && !to.ignored_rules.contains(name)) to.running_rules.emplace(name);
  }
}

void set_fail_on(resolved& to, const value& word) {
  to.fail_on = severity_named(word.text());
  if (to.fail_on == severity::note) show_all_notes(to);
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

void add_denied_rules(resolved& to, const value& list) {
  std::ranges::move(rule_names(to, list), std::back_inserter(to.denied_rules));
}

using group = detail::setting_group;
using enum detail::setting_type;
constexpr bool not_in_file = false;

constexpr detail::setting_info restriction(std::string_view name, detail::setting_type type,
                                           std::string_view value_name, std::string_view help,
                                           std::string_view keyword) {
  return {name, group::policy, type, value_name, help, keyword, true, true};
}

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
     [](resolved& to, const value& list) { list.append_texts_to(to.exclude); }},
    {{"baseline", group::rules, path}, [](resolved& to, const value& file) { to.baseline = file.text(); }},
    {{"per-file-ignores", group::rules, tables}, add_per_file_ignores},
    {{"ignore-urls", group::rules, texts}, add_ignored_urls},

    {{"protect", group::names, texts, "NAME,...", "Also report homographs, typosquats and other imitations of these domains",
      "protect"},
     [](resolved& to, const value& list) { append_site_names(to.lint.protect, list, "protect"); }},
    {{"protect-file", group::names, texts, "FILE", "Protect the domains in this file, one on each line", "",
      not_in_file},
     [](resolved& to, const value& list) { list.append_texts_to(to.protect_files); }},
    {{"default-protect", group::names, on_by_default, "",
      "Do not report homographs of the built-in popular domains", "default_protect"},
     [](resolved& to, const value& is_on) { to.lint.default_protect = is_on.boolean(); }},
    {{"trust", group::names, texts, "NAME,...",
      "Never report these domains or their subdomains as look-alikes", "trust"},
     [](resolved& to, const value& list) { append_site_names(to.lint.trust, list, "trust"); }},
    {{"trust-file", group::names, texts, "FILE", "Trust the domains in this file, one on each line", "",
      not_in_file},
     [](resolved& to, const value& list) { list.append_texts_to(to.trust_files); }},

    {{"hsts", group::hsts, path, "FILE", "Use this store of learned HSTS hosts, in curl's format", "hsts_file",
      not_in_file},
     [](resolved& to, const value& file) { to.hsts_file = file.text(); }},
    {{"data-dir", group::lists, path, "FOLDER", "Use the lists that 'urlward data update' put here",
      "data_dir", not_in_file},
     [](resolved& to, const value& folder) { to.data_dir = folder.text(); }},

    {{"allow-net", group::policy, texts, "CIDR,...",
      "Allow these addresses, though they are not public", "allow_nets"},
     add_networks<&policy_options::allow_nets>},
    {{"allow-port", group::policy, ports, "PORT,...",
      "Allow these ports, or ranges such as 8000-8999, as well as 80 and 443", "allow_ports"},
     add_ports},
    {{"allow-endpoint", group::policy, texts, "HOST:PORT,...",
      "Allow this host on this port, at a private address too", "allow_endpoint"},
     add_endpoints},
    {{"allow-scheme", group::policy, texts, "SCHEME,...",
      "Allow these schemes as well as http and https", "allow_schemes"},
     add_schemes},
    {{"allow-private-host", group::policy, texts, "HOST,...",
      "Let these hosts have private addresses", "allow_private_hosts"},
     add_patterns<&policy_options::allow_private_hosts>},
    {{"allow-lookalike-host", group::policy, texts, "HOST,...",
      "Allow these hosts, though they look like homographs", "allow_lookalike_hosts"},
     add_patterns<&policy_options::allow_lookalike_hosts>},
    {{"allow-credentials", group::policy, off_by_default, "", "Allow a user name and a password",
      "allow_credentials"},
     set_switch<&policy_options::allow_credentials>},
    {{"allow-downgrade", group::policy, off_by_default, "", "Allow a redirect from https to http",
      "allow_downgrade"},
     set_switch<&policy_options::allow_downgrade>},

    {restriction("only-host", optional_texts, "HOST,...",
      "Allow only these hosts; '.a.example' includes its subdomains", "only_hosts"),
     add_only_hosts},
    {restriction("only-list", paths, "FILE", "Allow only what this list or --only-host names", "only_list"),
     add_only_lists},
    {restriction("only-url", optional_texts, "PREFIX", "Allow only the URLs under such a prefix", "only_url"),
     add_only_urls},
    {restriction("https-only", off_by_default, "", "Refuse URLs that would be fetched without TLS", "https_only"),
     set_switch<&policy_options::https_only>},
    {restriction("deny-host", texts, "HOST,...",
      "Refuse these hosts; '.a.example' includes its subdomains", "deny_hosts"),
     add_patterns<&policy_options::deny_hosts>},
    {restriction("deny-net", texts, "CIDR,...", "Refuse these addresses", "deny_nets"),
     add_networks<&policy_options::deny_nets>},
    {restriction("deny-own-addresses", off_by_default, "",
      "Refuse this machine's addresses, even where an exception opens them", "deny_own_addresses"),
     set_switch<&policy_options::deny_own_addresses>},
    {restriction("deny-list", paths, "FILE",
      "Refuse the names, networks and URLs in this blocklist or hosts file", "deny_list"),
     [](resolved& to, const value& list) { list.append_texts_to(to.policy.deny_lists); }},
    {restriction("deny-url", texts, "PREFIX", "Refuse the URLs under this prefix", "deny_url"),
     add_denied_urls},
    {restriction("deny-regex", texts, "RE2",
      "Refuse URLs that match this pattern, as written or decoded", "deny_regexes"),
     add_denied_regexes},
    {restriction("deny-rule", texts, "RULE,...", "Refuse what these lint rules report", "deny_rule"),
     add_denied_rules},

    {{"narrow", group::policy, paths, "FILE",
      "Require the restrictions in this TOML file's [policy] table as well"},
     [](resolved& to, const value& list) { list.append_texts_to(to.narrowing_files); }},
    {{"report-only", group::policy, off_by_default, "",
      "Report what the only- and deny- settings would refuse, and allow it", "report_only"},
     set_switch<&policy_options::report_only>},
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
  if (!of_policy) keys.insert(keys.end(), {"policy", "client"});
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

std::vector<const detail::setting_info*> detail::keyword_settings(bool of_policy) {
  std::vector<const setting_info*> all = all_settings();
  std::erase_if(all, [&](const setting_info* each) {
    return each->keyword.empty() ||
           (of_policy ? each->group < setting_group::names : each->group == setting_group::policy);
  });
  return all;
}

const rule_info& detail::require_rule(const std::string& name) {
  if (const rule_info* const rule = find_rule(name)) return *rule;
  throw text::usage_error{lint::no_such_rule(name, lint::rule_names({}))};
}

}  // namespace urlward
