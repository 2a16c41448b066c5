// The Sort-friendly URI Reordering Transform, after the Internet Archive's canonicalisation. A key
// is of use only if it equals the archives' own, so their oddities are kept.
#include <algorithm>
#include <array>
#include <vector>

#include "domain/names.hpp"
#include "rewrite/lookup_keys.hpp"
#include "text/number.hpp"
#include "text/regex.hpp"
#include "text/split.hpp"

namespace urlward::rewrite {
namespace {

std::string reversed_host(std::string_view host) {
  if (host.starts_with('[')) return std::string{host.substr(1, host.size() - 2)};
  const std::string_view first = domain::first_label(host);
  if (first != host && first.starts_with("www") && text::digits.covers(first.substr(3)))
    host = domain::parent_of(host);
  std::string reversed;
  while (!host.empty()) {
    const std::string_view last = domain::last_labels(host, 1);
    reversed.append(reversed.empty() ? "" : ",") += last;
    host.remove_suffix(std::min(last.size() + 1, host.size()));
  }
  return reversed;
}

/// Returns the last match, or nothing.
std::optional<std::string_view> find_last(const text::regex& pattern, std::string_view within) {
  std::optional<std::string_view> last;
  while (const std::optional<std::string_view> found = pattern.find(within)) {
    last = found;
    within.remove_prefix(text::span_of(*found, within).end - (found->ends_with('/') ? 1 : 0));
  }
  return last;
}

/// ASP.NET may keep a session's ID in a segment before the page. No decoded "?" may part the two.
void drop_session_segments(std::string& path) {
  static const std::array patterns{text::regex{R"(/\(([a-z]\([0-9a-z]{24}\))+\)/)"},
                                   text::regex{R"(/\([0-9a-z]{24}\)/)"}};
  for (const text::regex& pattern : patterns) {
    std::optional<std::string_view> last;
    for (const std::string_view piece : text::split{path, '?'}) {
      const std::size_t page = piece.rfind(".aspx");
      if (page == text::npos || page == 0) continue;
      if (const auto found = find_last(pattern, piece.substr(0, page - 1))) last = found;
    }
    if (last) path.erase(text::span_of(*last, path).start + 1, last->size() - 1);
  }
}

void drop_session_parameters(std::string& query) {
  static const std::array patterns{
      text::regex{"jsessionid=[0-9a-z]{32}(&|$)"}, text::regex{"phpsessid=[0-9a-z]{32}(&|$)"},
      text::regex{"sid=[0-9a-z]{32}(&|$)"}, text::regex{"aspsessionid[a-z]{8}=[a-z]{24}(&|$)"},
      text::regex{"cfid=[^&]+&cftoken=[^&]+(&|$)"}};
  if (query.find("id") == text::npos) return;
  for (const text::regex& pattern : patterns) {
    if (const auto found = find_last(pattern, query))
      query.erase(text::span_of(*found, query).start, found->size());
  }
}

std::string sorted_query(std::string query) {
  drop_session_parameters(query);
  std::vector<std::pair<std::string_view, std::optional<std::string_view>>> pairs;
  for (std::string_view name : text::split{query, '&'}) {
    const std::optional<std::string_view> value = text::cut_after(name, '=');
    pairs.emplace_back(name, value);
  }
  std::ranges::sort(pairs);
  std::string sorted;
  for (const auto& [name, value] : pairs) {
    sorted.append(name).append(value ? "=" : "").append(value.value_or("")) += '&';
  }
  sorted.pop_back();
  return sorted;
}

}  // namespace

std::string surt(const url_view& target) {
  const std::string scheme = text::lowered(target.scheme().value_or("http"));
  const std::string host = plain_host(target);
  std::string path = text::lowered(escaped_once(target.path()));
  std::string key = host.empty() ? scheme + ':' : reversed_host(host);
  if (!host.empty()) {
    const std::uint64_t port = text::parse_decimal(target.port().value_or("")).value_or(0);
    const bool is_usual = (scheme == "http" && port == 80) || (scheme == "https" && port == 443);
    if (port != 0 && !is_usual) key += ':' + std::to_string(port);
    key += ')';
    path = plain_path(path, true);
  }
  drop_session_segments(path);
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  const std::string query = sorted_query(text::lowered(escaped_once(target.query().value_or(""))));
  return text::concat(key, path, query.empty() ? "" : "?", query);
}

}  // namespace urlward::rewrite
