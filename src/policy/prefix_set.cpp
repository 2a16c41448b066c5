// A key is an origin and a path, with a delimiter after it. A delimiter is added to what is sought
// too, so that only whole segments and whole query parameters match.
#include "policy/prefix_set.hpp"

#include <algorithm>

#include <urlward/address.hpp>
#include <urlward/parser.hpp>

#include "domain/hsts/hsts.hpp"
#include "domain/names.hpp"
#include "policy/spellings.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "url/scheme.hpp"
#include "url/stand_ins.hpp"

namespace urlward {
namespace {

using text::concat;

/// Decodes all escapes but those of "/" and "%", so that two spellings of one segment are equal.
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

std::string host_of(const url_view& target) {
  const std::string_view host = target.host().value_or("");
  // An IPv4-mapped address is its IPv4 address.
  if (host.starts_with("[::ffff:") && parse_address(host)->is_ipv4())
    return parse_address(host)->text();
  return std::string{domain::without_trailing_dots(host)};
}

std::string origin_of(const url_view& target) {
  return concat(target.scheme().value_or(""), "://", host_of(target), target.port() ? ":" : "",
                target.port().value_or(""));
}

url_prefix prefix_of(const url_view& target) {
  return {host_of(target), origin_of(target), comparable(target.path())};
}

std::string with_slash(const std::string& path) { return path.ends_with('/') ? path : path + '/'; }

// No comparable path holds this.
constexpr std::string_view end_of_path = "%$";

/// An allowed "/docs" covers that very path, but "/docs/" does not, since it may be another page.
void add_allowed(std::vector<std::string>& keys, const std::string& prefix) {
  keys.push_back(with_slash(prefix));
  if (!prefix.ends_with('/')) keys.push_back(concat(prefix, end_of_path));
}

void drop_nested(std::vector<std::string>& keys) {
  std::ranges::sort(keys);
  std::vector<std::string> outer;
  for (std::string& key : keys) {
    if (outer.empty() || !key.starts_with(outer.back())) outer.push_back(std::move(key));
  }
  keys = std::move(outer);
}

const std::string* find_prefix(const std::vector<std::string>& keys, const std::string& sought) {
  const auto next = std::ranges::upper_bound(keys, sought);
  return next != keys.begin() && sought.starts_with(*std::prev(next)) ? &*std::prev(next) : nullptr;
}

bool has_key_under(const std::vector<std::string>& keys, const std::string& start) {
  const auto next = std::ranges::lower_bound(keys, start);
  return next != keys.end() && next->starts_with(start);
}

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
  url_prefix prefix = prefix_of(*parsed);
  if (role == list_role::allow && !prefix_set{{prefix}, role}.holds_every_reading(*parsed, {}))
    return invalid_prefix(text, "could allow nothing, since servers read its path in several ways");
  return prefix;
}

result<url_prefix> parse_denied_url(std::string_view text) {
  const result<url> parsed = parse_with_host(text);
  if (!parsed) return parsed.error();
  url_prefix prefix = prefix_of(*parsed);
  if (const std::string_view query = parsed->query().value_or(""); !query.empty()) {
    prefix.query = comparable(query);
  } else if (prefix.path.ends_with("/*")) {
    prefix.path.pop_back();
  }
  return prefix;
}

prefix_set::prefix_set(const std::vector<url_prefix>& prefixes, list_role role) {
  domain::host_set::builder hosts;
  for (const auto& [host, origin, path, query] : prefixes) {
    hosts.add({host, domain::scope::name});
    if (role == list_role::deny) {
      keys_.push_back(origin + (query ? concat(path, "?", *query, "&") : with_slash(path)));
      continue;
    }
    add_allowed(keys_, origin + path);
    std::string decoded = path;
    for (int i = 0; i < most_decodings && text::find_escape(decoded) != text::npos; ++i) {
      decoded = text::percent_decode(decoded);
      add_allowed(decoded_keys_, origin + comparable(decoded));
    }
  }
  hosts_ = std::move(hosts).build();
  drop_nested(keys_);
  drop_nested(decoded_keys_);
}

bool prefix_set::has_host_of(const url_view& target) const {
  return hosts_.find(host_of(target)).has_value();
}

bool prefix_set::has_server_of(const url_view& target, hsts_sources hsts) const {
  if (!has_host_of(target)) return false;
  const auto usual_port = [](std::string_view scheme) {
    return std::to_string(default_port(type_of(scheme)).value_or(0));
  };
  const std::string port{target.port().value_or(usual_port(target.scheme().value_or("")))};
  const std::string host = host_of(target);
  const auto has_origin = [&](std::string_view scheme) {
    return has_key_under(
        keys_, concat(scheme, "://", host, port == usual_port(scheme) ? "" : ':' + port, "/"));
  };
  return std::ranges::any_of(std::array{"http", "https", "ws", "wss", "ftp"}, has_origin) ||
         (port == "443" && has_key_under(keys_, concat("http://", host, "/")) &&
          domain::needs_tls(target.host().value_or(""), hsts.lists, hsts.store));
}

std::optional<std::string_view> prefix_set::find_any_reading(
    const url_view& target, std::optional<std::string_view> written_path, hsts_sources hsts) const {
  if (!has_host_of(target)) return std::nullopt;
  const std::string origin = origin_of(target);
  if (const auto found = find_under(origin, target, written_path)) return found;
  const bool is_https = target.scheme() == "https";
  if ((!is_https && target.scheme() != "http") ||
      !domain::needs_tls(target.host().value_or(""), hsts.lists, hsts.store))
    return std::nullopt;
  return find_under((is_https ? "http" : "https") + origin.substr(origin.find(':')), target,
                    written_path);
}

std::optional<std::string_view> prefix_set::find_under(
    const std::string& origin, const url_view& target,
    std::optional<std::string_view> written_path) const {
  if (const std::string* const whole = find_prefix(keys_, origin + '/')) return *whole;
  if (!has_key_under(keys_, origin + '/')) return std::nullopt;

  const std::optional<server_readings> readings = find_readings(target, written_path);
  if (!readings) return "";
  for (const std::string& path : readings->paths) {
    const std::string start = origin + comparable(path);
    for (const std::string& query : readings->queries) {
      const std::string sought = start + (query.empty() ? "/" : comparable(query) + '&');
      if (const std::string* const found = find_prefix(keys_, sought))
        return std::string_view{*found}.substr(0, found->size() - (found->ends_with('&') ? 1 : 0));
    }
  }
  return std::nullopt;
}

bool prefix_set::holds_every_reading(const url_view& target,
                                     std::optional<std::string_view> written_path) const {
  const std::string origin = origin_of(target);
  const auto key_of = [&](std::string_view path) {
    return concat(origin, comparable(path), end_of_path);
  };
  if (find_prefix(keys_, key_of(target.path())) == nullptr) return false;
  if (find_prefix(keys_, origin + '/') != nullptr) return true;
  const std::optional<server_readings> readings = find_readings(target, written_path);
  return readings && std::ranges::all_of(readings->paths, [&](const std::string& path) {
           const std::string key = key_of(path);
           return find_prefix(keys_, key) != nullptr || find_prefix(decoded_keys_, key) != nullptr;
         });
}

}  // namespace urlward
