// https://developers.google.com/safe-browsing/reference/URLs.and.Hashing
#include <algorithm>

#include <urlward/address.hpp>
#include <urlward/normalizer.hpp>

#include "domain/list_data.hpp"
#include "rewrite/lookup_keys.hpp"
#include "text/split.hpp"

namespace urlward {
namespace {

constexpr std::size_t most_variants = 4;

/// An IPv4-mapped or NAT64 address counts as its IPv4 address.
std::string canonical_host(const url_view& target) {
  std::string storage;
  std::string host{rewrite::plain_host(target, storage)};
  const result<ip_address> address = parse_address(host);
  if (!address) return host;
  if (address->is_ipv4()) return address->text();
  const std::span<const std::uint8_t> bytes = address->bytes();
  constexpr std::array<std::uint8_t, 12> nat64{0, 0x64, 0xFF, 0x9B};
  if (!std::ranges::equal(bytes.first(nat64.size()), nat64)) return host;
  return ip_address{std::array{bytes[12], bytes[13], bytes[14], bytes[15]}}.text();
}

/// Returns the path and the query. They are decoded first, so an escaped "?" starts the query.
std::string canonical_tail(const url_view& target) {
  const std::string tail = rewrite::escaped_once(
      text::concat(target.path(), target.query() ? "?" : "", target.query().value_or("")));
  const std::size_t query = std::min(tail.find('?'), tail.size());
  return rewrite::plain_path(tail.substr(0, query), false).append(tail, query);
}

void add_once(std::vector<std::string_view>& all, std::string_view one) {
  if (std::ranges::count(all, one) == 0) all.push_back(one);
}

std::vector<std::string_view> host_suffixes(std::string_view host, const lists& data) {
  std::vector<std::string_view> all;
  // A listed site covers all that is hosted under it, so private suffixes do not count.
  const std::optional<std::string_view> site =
      parse_address(host) ? std::nullopt
                          : detail::list_data::of(data).suffixes.site_of(host, suffix_list::icann);
  for (std::size_t start = host.size() - site.value_or(host).size();
       start > 0 && all.size() < most_variants; start = host.substr(0, start - 1).rfind('.') + 1)
    all.push_back(host.substr(start));
  all.push_back(host);
  std::ranges::reverse(all);
  return all;
}

std::vector<std::string_view> path_prefixes(std::string_view tail) {
  const std::string_view path = tail.substr(0, tail.find('?'));
  std::vector<std::string_view> all{tail};
  add_once(all, path);
  std::size_t slash = 0;
  for (std::size_t i = 0; i < most_variants && slash != text::npos; ++i) {
    add_once(all, path.substr(0, slash + 1));
    slash = path.find('/', slash + 1);
  }
  return all;
}

}  // namespace

std::string rewrite::safe_browsing_form(const url_view& target) {
  const std::string host = canonical_host(target);
  if (host.empty()) return "";
  return text::concat(text::lowered(target.scheme().value_or("http")), "://", host,
                      canonical_tail(target));
}

std::vector<std::string> safe_browsing_expressions(const url_view& target, const lists& data) {
  const std::string host = canonical_host(target);
  std::vector<std::string> expressions;
  if (host.empty()) return expressions;
  const std::string tail = canonical_tail(target);
  const std::vector<std::string_view> prefixes = path_prefixes(tail);
  for (const std::string_view suffix : host_suffixes(host, data)) {
    for (const std::string_view prefix : prefixes)
      expressions.push_back(text::concat(suffix, prefix));
  }
  return expressions;
}

}  // namespace urlward
