// A key is a server and a folded path, such as "example.com:8443/a/". A leading dot includes the
// subdomains. A delimiter is added to what is sought, so a key that ends in one matches only whole
// segments or parameters.
#include "policy/lists/denied_prefixes.hpp"

#include <algorithm>

#include "domain/names.hpp"

namespace urlward {
namespace {

using text::concat;

/// This key says that patterns concern its server. No folded path holds this byte.
constexpr std::string_view has_patterns = "/\xFF";

std::string server_key(const url_prefix& target, std::string_view host) {
  const bool is_web = text::is_listed(target.scheme, " http https ws wss ");
  const bool is_usual = target.port.empty() || (is_web && text::is_listed(target.port, " 80 443 "));
  return concat(is_web ? "" : target.scheme + "://", host, is_usual ? "" : ':' + target.port);
}

}  // namespace

void denied_prefixes::builder::add(const url_prefix& prefix) {
  hosts_.add({prefix.host, domain::scope::name});
  const std::string& path = prefix.path;
  keys_.push_back(server_key(prefix, prefix.host) +
                  folded(prefix.query ? concat(path, "?", *prefix.query, "&") : with_slash(path)));
}

void denied_prefixes::builder::add_pattern(const url_prefix& server, domain::scope hosts,
                                           std::string_view pattern) {
  hosts_.add({server.host, hosts});
  const std::string start =
      concat(hosts == domain::scope::name ? "" : ".", server_key(server, server.host));
  std::string rest = folded(comparable(pattern));
  rest.erase(rest.find_last_not_of('*') + 1);
  if (rest.ends_with('^')) {
    rest.pop_back();
    rest = rest.find('?') == text::npos ? with_slash(rest) : rest + '&';
  }
  if (rest.find_first_of("*^") == text::npos) {
    keys_.push_back(start + rest);
    return;
  }
  keys_.push_back(concat(start, has_patterns));
  patterns_.push_back('^' + text::regex_for_wildcards(start + rest));
}

denied_prefixes denied_prefixes::builder::build() && {
  denied_prefixes made;
  made.hosts_ = std::move(hosts_).build();
  made.keys_ = prefix_keys{std::move(keys_)};
  made.patterns_ = text::regex_set{patterns_};
  return made;
}

std::vector<std::string> denied_prefixes::servers_of(const url_prefix& target) const {
  std::vector<std::string> servers;
  const auto add = [&](std::string server) {
    if (keys_.has_key_under(server + '/')) servers.push_back(std::move(server));
  };
  add(server_key(target, target.host));
  for (std::string_view tree = domain::storable_part(target.host); !tree.empty();
       tree = domain::parent_of(tree))
    add('.' + server_key(target, tree));
  return servers;
}

bool denied_prefixes::has_server_of(const url_view& target) const {
  url_prefix server{target};
  if (!servers_of(server).empty()) return true;
  if (server.port.empty()) server.port = server.scheme == "http" ? "80" : "443";
  if (server.port == "21") server.port.clear();
  server.scheme = "ftp";
  return !servers_of(server).empty();
}

std::optional<std::string> denied_prefixes::find(const std::vector<std::string>& servers,
                                                 std::string_view path,
                                                 std::string_view query) const {
  const std::string rest =
      folded(concat(comparable(path), query.empty() ? "/" : comparable(query) + '&'));
  for (const std::string& server : servers) {
    const std::string whole = server + rest;
    if (const std::string* const key = keys_.find(whole))
      return key->substr(0, key->size() - (key->ends_with('&') ? 1 : 0));
    if (keys_.find(concat(server, has_patterns)) == nullptr) continue;
    if (const text::regex* const pattern = patterns_.find_any(whole))
      return std::string{pattern->find(whole).value_or(server)};
  }
  return std::nullopt;
}

std::optional<std::string> denied_prefixes::find_any_reading(
    const url_view& target, std::optional<std::string_view> written_path) const {
  if (is_empty() || !hosts_.find(prefix_host(target))) return std::nullopt;
  const std::vector<std::string> servers = servers_of(url_prefix{target});
  if (servers.empty()) return std::nullopt;
  for (const std::string& server : servers) {
    if (const std::string* const whole = keys_.find(server + '/')) return *whole;
  }
  const std::optional<server_readings> readings =
      find_readings(target, written_path, list_role::deny);
  if (!readings) return "";
  for (const std::string& path : readings->paths) {
    for (const std::string& query : readings->queries) {
      if (std::optional<std::string> found = find(servers, path, query)) return found;
    }
  }
  return std::nullopt;
}

bool denied_prefixes::holds_every_reading(const url_view& target,
                                          std::optional<std::string_view> written_path) const {
  if (is_empty() || !hosts_.find(prefix_host(target))) return false;
  const std::vector<std::string> servers = servers_of(url_prefix{target});
  const std::optional<server_readings> readings =
      find_readings(target, written_path, list_role::allow);
  const std::string query = target.query() ? concat("?", *target.query()) : "";
  return readings && std::ranges::all_of(readings->paths, [&](const std::string& path) {
           return find(servers, path, "") || find(servers, path, query);
         });
}

}  // namespace urlward
