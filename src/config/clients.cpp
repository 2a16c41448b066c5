// The [[client]] tables, which give each of the proxy's clients a name and restrictions of its own.
#include <algorithm>

#include "config/settings.hpp"
#include "text/number.hpp"

namespace urlward::settings {
namespace {

using detail::client_entry;
using detail::config_layers;

/// Returns the entry's restrictions as if they were a file's [policy] table.
config restrictions_of(const value& entry, const value& root, const std::string& name) {
  std::vector<std::string_view> known{"name", "net", "password-hash", "max-connections"};
  value section{.key = "policy"};
  for (const setting& each : table()) {
    const value* const given = entry.find(each.info.name);
    if (each.info.restricts) {
      known.push_back(each.info.name);
      if (given != nullptr) section.children.push_back(*given);
    }
  }
  static_cast<void>(entry.table(known));
  config made;
  config_layers& layers = config_layers::edit(made);
  layers.file_path = "the client " + name;
  value& file = layers.file.emplace(value{.children = {std::move(section)}});
  if (const value* const user_rules = root.find("rule")) file.children.push_back(*user_rules);
  return made;
}

const std::string& name_of_client(const value& entry) {
  if (entry.type != value::kind::table) entry.refuse("expected [[client]] tables");
  const value* const name = entry.find("name");
  if (name == nullptr) entry.refuse("it needs a name");
  // The name goes into credentials, logs and metrics as it is.
  if (name->text().empty() || !text::alphanumerics.with("-._").covers(name->text()))
    name->refuse("expected letters, digits, '-', '.' and '_'");
  return name->text();
}

void add_client_networks(client_entry& to, const value& list,
                         const std::vector<client_entry>& others) {
  if (list.list().empty()) list.refuse("name a network, or leave this key out");
  for (const value& item : list.list()) {
    const result<ip_network> network = parse_network(item.text());
    if (!network) item.refuse(network.error().message);
    const auto twin = std::ranges::find_if(others, [&](const client_entry& other) {
      return other.password_hash.empty() && std::ranges::count(other.networks, *network) != 0;
    });
    if (to.password_hash.empty() && twin != others.end())
      item.refuse("the client " + twin->name + " is known by this network already");
    to.networks.push_back(*network);
  }
}

}  // namespace

std::vector<client_entry> read_clients(const config& settings, const policy& rules,
                                       void (*check_hash)(const std::string&)) {
  const std::optional<value>& root = config_layers::of(settings).file;
  const value* const entries = root ? root->find("client") : nullptr;
  std::vector<client_entry> all;
  if (!root || entries == nullptr) return all;
  if (entries->type != value::kind::list || entries->children.empty())
    entries->refuse("expected [[client]] tables");
  for (const value& entry : entries->children) {
    const std::string& name = name_of_client(entry);
    if (std::ranges::count(all, name, &client_entry::name) != 0)
      entry.refuse("another client has the name " + name);
    client_entry made{.name = name, .rules = rules.narrow(restrictions_of(entry, *root, name))};
    if (const value* const hash = entry.find("password-hash"))
      made.password_hash = hash->checked_text(check_hash);
    if (const value* const list = entry.find("net")) add_client_networks(made, *list, all);
    if (made.networks.empty() && made.password_hash.empty())
      entry.refuse("it needs a net or a password-hash to be known by");
    if (const value* const most = entry.find("max-connections")) {
      made.max_connections = text::parse_decimal(most->content).value_or(0);
      if (made.max_connections == 0) most->refuse("expected a number from 1 on");
    }
    all.push_back(std::move(made));
  }
  return all;
}

}  // namespace urlward::settings
