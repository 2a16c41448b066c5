#include "policy_flags.hpp"

#include <algorithm>
#include <array>

#include "config_file.hpp"
#include "excerpt.hpp"
#include "status.hpp"

namespace urlward::cli {
namespace {

// Each throws, with the cause, for a bad value.
template <std::vector<ip_network> policy_options::* List>
void add_network(policy_options& to, const std::string& text) {
  (to.*List).push_back(or_trouble(parse_network(text)));
}

template <std::vector<host_pattern> policy_options::* List>
void add_pattern(policy_options& to, const std::string& text) {
  (to.*List).push_back(or_trouble(parse_host_pattern(text)));
}

void add_only_host(policy_options& to, const std::string& text) {
  (to.only_hosts ? *to.only_hosts : to.only_hosts.emplace())
      .push_back(or_trouble(parse_host_pattern(text)));
}

template <std::vector<std::string> policy_options::* List>
void add_text(policy_options& to, const std::string& text) {
  // Tried alone, so that a fault is reported with its place.
  policy_options alone;
  (alone.*List).push_back(text);
  try {
    static_cast<void>(policy{alone});
  } catch (const std::invalid_argument& fault) {
    throw trouble{fault.what()};
  }
  (to.*List).push_back(text);
}

void add_port(policy_options& to, const std::string& text) {
  const std::optional<std::uint16_t> port = read_port(text);
  if (!port) throw trouble{"'" + masked(text) + "' is no port from 1 to 65535"};
  to.allow_ports.push_back(*port);
}

struct list_option {
  std::string_view key;
  std::string_view value_name;
  std::string_view help;
  void (*add)(policy_options&, const std::string&);
};

constexpr auto list_options = std::to_array<list_option>({
    {"allow-net", "CIDR,...", "Allow these addresses, though they are not public",
     add_network<&policy_options::allow_nets>},
    {"allow-port", "PORT,...", "Allow these ports beside 80 and 443", add_port},
    {"allow-scheme", "SCHEME,...", "Allow these schemes beside http and https",
     add_text<&policy_options::allow_schemes>},
    {"allow-private-host", "HOST,...", "Let these hosts have private addresses",
     add_pattern<&policy_options::allow_private_hosts>},
    {"allow-lookalike-host", "HOST,...", "Trust these hosts, though they look like others",
     add_pattern<&policy_options::allow_lookalike_hosts>},
    {"only-host", "HOST,...", "Refuse all other hosts; a.example, *.a.example or .a.example (both)",
     add_only_host},
    {"deny-host", "HOST,...", "Refuse these hosts", add_pattern<&policy_options::deny_hosts>},
    {"deny-net", "CIDR,...", "Refuse these addresses", add_network<&policy_options::deny_nets>},
    {"deny-regex", "RE2", "Refuse a URL whose normal form holds a match",
     add_text<&policy_options::deny_regexes>},
});

void add_setting(policy_options& to, const list_option& option, const setting& given) {
  if (option.key == "only-host" && given.list().empty())
    given.refuse("an empty list would allow every host; name one, or remove the key");
  for (const setting& item : given.list()) {
    const bool is_port = option.add == add_port && item.type == setting::kind::number;
    const std::string& text = is_port ? item.value : item.text();
    try {
      option.add(to, text);
    } catch (const trouble& fault) {
      item.refuse(fault.what());
    }
  }
}

void add_file(policy_options& to, const std::string& path) {
  const setting root = read_config(path);
  const setting* const table = root.find("policy");
  if (table == nullptr) throw trouble{masked(path) + " has no [policy] table"};
  std::vector<std::string_view> keys{"allow-credentials", "allow-downgrade"};
  for (const list_option& option : list_options) keys.push_back(option.key);
  for (const setting& given : table->table(keys)) {
    const auto* const option = std::ranges::find(list_options, given.key, &list_option::key);
    if (option != list_options.end()) {
      add_setting(to, *option, given);
    } else if (given.boolean()) {
      (given.key == "allow-credentials" ? to.allow_credentials : to.allow_downgrade) = true;
    }
  }
}

}  // namespace

void policy_flags::declare(command_line& line) {
  lists_.resize(list_options.size());
  for (std::size_t i = 0; i < list_options.size(); ++i) {
    const list_option& option = list_options[i];
    line.option("--" + std::string{option.key}, std::string{option.value_name}, lists_[i],
                std::string{option.help});
  }
  line.flag("--allow-credentials", allow_credentials_, "Allow a user name and a password");
  line.flag("--allow-downgrade", allow_downgrade_, "Allow a redirect from https to http");
  line.option("--config", "FILE", config_, "Add the [policy] table of this TOML file");
}

policy policy_flags::make(const limits& limits, const lists& data) const {
  policy_options options{.allow_credentials = allow_credentials_,
                         .allow_downgrade = allow_downgrade_,
                         .limits = limits,
                         .lists = data};
  if (config_) add_file(options, *config_);
  for (std::size_t i = 0; i < lists_.size(); ++i) {
    const list_option& option = list_options[i];
    const bool has_commas = option.value_name.ends_with(",...");
    try {
      for (const std::string& text : has_commas ? split_commas(lists_[i]) : lists_[i])
        option.add(options, text);
    } catch (const trouble& fault) {
      throw trouble{"--" + std::string{option.key} + ": " + fault.what()};
    }
  }
  return policy{options};
}

}  // namespace urlward::cli
