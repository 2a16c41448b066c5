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

void append_reversed_host(std::string& out, std::string_view host) {
  if (host.starts_with('[')) {
    out += host.substr(1, host.size() - 2);
    return;
  }
  const std::string_view first = domain::first_label(host);
  if (first != host && first.starts_with("www") && text::digits.covers(first.substr(3)))
    host = domain::parent_of(host);
  out.append(host.size(), ',');
  std::size_t end = out.size();
  for (const std::string_view label : text::split{host, '.'}) {
    label.copy(&out[end - label.size()], label.size());
    end -= label.size() + 1;
  }
}

std::string lowered_and_escaped(std::string_view part) {
  std::string plain = escaped_once(part);
  for (char& byte : plain) byte = text::to_lower(byte);
  return plain;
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

void drop_session_parameters(std::string& query) {
  static const std::array patterns{
      text::regex{"jsessionid=[0-9a-z]{32}(&|$)"}, text::regex{"phpsessid=[0-9a-z]{32}(&|$)"},
      text::regex{"sid=[0-9a-z]{32}(&|$)"}, text::regex{"aspsessionid[a-z]{8}=[a-z]{24}(&|$)"},
      text::regex{"cfid=[^&]+&cftoken=[^&]+(&|$)"}};

  if (!text::contains_any(query, {"sid=", "sessionid", "cfid="})) return;
  for (const text::regex& pattern : patterns) {
    if (const auto found = find_last(pattern, query))
      query.erase(text::span_of(*found, query).start, found->size());
  }
}

std::string sorted_query(std::string query) {
  drop_session_parameters(query);
  if (query.find('&') == text::npos) return query;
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

void drop_session_segments(std::string& path) {
  if (path.find('(') == text::npos) return;
  static const std::array patterns{text::regex{R"((?i)/\(([a-z]\([0-9a-z]{24}\))+\)/)"},
                                   text::regex{R"((?i)/\([0-9a-z]{24}\)/)"}};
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

void append_surt(std::string& out, const url_view& target) {
  const std::string_view scheme = target.scheme().value_or("http");
  std::string storage;
  const std::string_view host = plain_host(target, storage);
  if (host.empty()) {
    out += text::lowered(scheme) + ':';
  } else {
    append_reversed_host(out, host);
    const std::uint64_t port = text::parse_decimal(target.port().value_or("")).value_or(0);
    const bool is_usual = (port == 80 && text::equals_ignoring_case(scheme, "http")) ||
                          (port == 443 && text::equals_ignoring_case(scheme, "https"));
    if (port != 0 && !is_usual) out += ':' + std::to_string(port);
    out += ')';
  }
  std::string path = lowered_and_escaped(target.path());
  if (!host.empty()) path = plain_path(std::move(path), true);
  drop_session_segments(path);
  if (path.size() > 1 && path.ends_with('/')) path.pop_back();
  out += path;
  if (const std::optional<std::string_view> query = target.query()) {
    const std::string sorted = sorted_query(lowered_and_escaped(*query));
    if (!sorted.empty()) (out += '?') += sorted;
  }
}

}  // namespace urlward::rewrite
