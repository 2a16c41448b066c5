#include "policy/lists/url_prefix.hpp"

#include <algorithm>

#include <urlward/address.hpp>
#include <urlward/parser.hpp>

#include "domain/names.hpp"
#include "policy/lists/allowed_prefixes.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "url/scheme.hpp"

namespace urlward {
namespace {

using text::concat;

error invalid_prefix(std::string_view text, std::string_view why) {
  return {errc::invalid_pattern, text::span_of(text, text), concat(text::quote(text), " ", why)};
}

result<url> parse_with_host(std::string_view text) {
  constexpr std::string_view wanted = "is no URL prefix like https://example.com/docs/";
  // Under a misspelt or defanged scheme, a denied prefix would deny nothing.
  if (!is_web_scheme(leading_scheme(text).value_or("")) || text.find("://") == text::npos)
    return invalid_prefix(text, wanted);
  result<url> parsed = parse(text);
  if (!parsed) return invalid_prefix(text, concat(wanted, ": ", parsed.error().message));
  const std::string_view host = domain::without_trailing_dots(parsed->host().value_or(""));
  if (!host.starts_with('[') && !domain::is_dns_name(host))
    return invalid_prefix(text, "needs one exact host, without a wildcard");
  return parsed;
}

}  // namespace

std::string comparable(std::string_view path) {
  std::string out;
  for (std::size_t at = 0; at < path.size(); ++at) {
    const bool is_escape = text::has_escape_at(path, at);
    const char byte = is_escape ? text::escaped_byte(path, at) : path[at];
    if (is_escape) at += 2;
    if (byte == '%' || (byte == '/' && is_escape)) {
      text::append_hex(out += '%', byte);
    } else {
      out += byte;
    }
  }
  return out;
}

std::string prefix_host(const url_view& target) {
  const std::string_view host = target.host().value_or("");
  if (host.starts_with("[::ffff:") && parse_address(host)->is_ipv4())
    return parse_address(host)->text();
  return std::string{domain::without_trailing_dots(host)};
}

url_prefix::url_prefix(const url_view& target)
    : scheme(target.scheme().value_or("")),
      host(prefix_host(target)),
      port(target.port().value_or("")),
      path(comparable(target.path())) {}

std::string url_prefix::origin() const {
  return concat(scheme, "://", host, port.empty() ? "" : ":", port);
}

result<url_prefix> parse_url_prefix(std::string_view text, list_role role) {
  const result<url> parsed = parse_with_host(text);
  if (!parsed) return parsed.error();
  if (parsed->username() || parsed->query() || parsed->fragment())
    return invalid_prefix(text, "is no prefix, since it has credentials, a query or a fragment");
  if (text.find('*') != text::npos)
    return invalid_prefix(text,
                          "has a wildcard; a prefix takes none, and covers all that is under it");
  if (text::contains_any(text, {" ", "\t", ",http"}))
    return invalid_prefix(text,
                          "looks like several prefixes; give each by itself, and a space as %20");
  url_prefix prefix{*parsed};
  if (role == list_role::allow && !allowed_prefixes{{prefix}}.holds_every_reading(*parsed, {}))
    return invalid_prefix(text, "could allow nothing, since servers read its path in several ways");
  return prefix;
}

result<url_prefix> parse_denied_url(std::string_view text) {
  const result<url> parsed = parse_with_host(text);
  if (!parsed) return parsed.error();
  url_prefix prefix{*parsed};
  if (const std::string_view query = parsed->query().value_or(""); !query.empty()) {
    prefix.query = comparable(query);
  } else if (prefix.path.ends_with("/*")) {
    prefix.path.pop_back();
  }
  return prefix;
}

prefix_keys::prefix_keys(std::vector<std::string> keys) {
  std::ranges::sort(keys);
  for (std::string& key : keys) {
    if (sorted_.empty() || !key.starts_with(sorted_.back())) sorted_.push_back(std::move(key));
  }
}

const std::string* prefix_keys::find(const std::string& sought) const {
  const auto next = std::ranges::upper_bound(sorted_, sought);
  return next != sorted_.begin() && sought.starts_with(*std::prev(next)) ? &*std::prev(next)
                                                                         : nullptr;
}

bool prefix_keys::has_key_under(const std::string& start) const {
  const auto next = std::ranges::lower_bound(sorted_, start);
  return next != sorted_.end() && next->starts_with(start);
}

}  // namespace urlward
