#include "policy/lists/url_list.hpp"

#include "domain/names.hpp"

namespace urlward {
namespace {

bool is_excepted(const url_list* excepted, const listed_url& url) {
  return excepted != nullptr &&
         (excepted->hosts.find(url.host.key()) ||
          excepted->host_patterns.find_any(url.host.key()) != nullptr ||
          (url.host.address() && excepted->networks.find(*url.host.address()) != nullptr) ||
          excepted->denied.holds_every_reading(url.target, url.written_path));
}

}  // namespace

listed_host::listed_host(lint::host_view host) : name_(domain::without_trailing_dots(host.ascii)) {
  if (host.kind != host_kind::domain)
    address_text_ = address_.emplace(*parse_address(name_)).text();
}

std::optional<std::string> url_list::find_host(const listed_url& url) const {
  const std::string_view host = url.host.key();
  std::optional<domain::scoped_name> entry = hosts.find(host);
  if (entry) {
    const std::optional<domain::scoped_name> passed = passed_hosts.find(host);
    if (passed && passed->name.size() > entry->name.size()) entry.reset();
  }
  const bool fits_pattern =
      !entry && !host_patterns.is_empty() && host_patterns.find_any(host) != nullptr;
  if ((!entry && !fits_pattern) || is_excepted(excepted.get(), url)) return std::nullopt;
  return entry ? entry->pattern() : "pattern";
}

std::optional<std::string> url_list::find_prefix(const listed_url& url) const {
  const std::optional<std::string> prefix = denied.find_any_reading(url.target, url.written_path);
  return prefix && is_excepted(excepted.get(), url) ? std::nullopt : prefix;
}

const ip_network* url_list::find_network(const ip_address& address) const {
  const ip_network* const network = networks.find(address);
  return network != nullptr && excepted && excepted->networks.find(address) != nullptr ? nullptr
                                                                                       : network;
}

domain::scoped_name split_pattern(std::string_view pattern) {
  using domain::scope;
  if (pattern.starts_with("*.")) return {pattern.substr(2), scope::subdomains};
  if (pattern.starts_with('.')) return {pattern.substr(1), scope::both};
  return {pattern, scope::name};
}

domain::host_set index_patterns(const std::vector<host_pattern>& patterns) {
  domain::host_set::builder hosts;
  for (const host_pattern& each : patterns) hosts.add(split_pattern(each.text()));
  return std::move(hosts).build();
}

}  // namespace urlward
