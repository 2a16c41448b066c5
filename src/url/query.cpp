// Reads and edits a query's pairs.
#include <algorithm>
#include <array>
#include <utility>

#include <urlward/edit.hpp>
#include <urlward/query.hpp>

#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"
#include "url/pairs.hpp"
#include "url/parts.hpp"
#include "url/rfc3986/grammar.hpp"

namespace urlward {
namespace {

url with_query(const url_view& target, const std::optional<std::string>& query) {
  url_parts parts = parts_of(target);
  parts.query = query;
  return *rebuild(parts, target.standard());
}

void append_literal(std::string& out, std::string_view text) {
  constexpr static text::byte_set reserved = ~rfc3986::unreserved;
  text::append_percent_encoded(out, text, reserved);
}

void append_value(std::string& out, std::optional<std::string_view> value) {
  if (value) append_literal(out += '=', *value);
}

}  // namespace

result<url> append_query(const url_view& target, std::string_view name,
                         std::optional<std::string_view> value) {
  if (name.empty()) return error{errc::edit_refused, {}, "a query parameter needs a name"};
  std::string query{target.query().value_or("")};
  if (!query.empty() && !query.ends_with('&')) query += '&';
  append_literal(query, name);
  append_value(query, value);
  return with_query(target, query);
}

result<url> set_query(const url_view& target, std::string_view name,
                      std::optional<std::string_view> value) {
  std::string query;
  bool found = false;
  for (const std::string_view pair : text::split{target.query().value_or(""), '&'}) {
    if (name.empty() || pairs::name_of(pair) != name) {
      query.append(pair) += '&';
    } else if (!std::exchange(found, true)) {
      append_value(query.append(pair.substr(0, pair.find('='))), value);
      query += '&';
    }
  }
  if (!found) return append_query(target, name, value);
  query.pop_back();
  return with_query(target, query);
}

url drop_query(const url_view& target, std::string_view glob) {
  const auto matches = [&](std::string_view name) { return pairs::matches_glob(glob, name); };
  return with_query(target, pairs::without(target.query(), matches));
}

url strip_tracking(const url_view& target) {
  return with_query(target, pairs::without(target.query(), pairs::tracking_test{target}));
}

url sort_query(const url_view& target) { return with_query(target, pairs::sorted(target.query())); }

bool looks_signed(const url_view& target) {
  constexpr auto names =
      std::to_array<std::string_view>({"sig", "sign", "hmac", "hdnts", "__token__"});
  bool found = false;
  for (const std::string_view pair : text::split{target.query().value_or(""), '&'}) {
    const std::string name = text::lowered(pairs::name_of(pair));
    found = found || name.ends_with("signature") || std::ranges::count(names, name) != 0;
  }
  return found;
}

std::vector<query_parameter> parse_query(std::string_view query) {
  std::vector<query_parameter> parameters;
  for (std::string_view pair : text::split{query, '&'}) {
    if (pair.empty()) continue;
    const std::optional<std::string_view> value = text::cut_after(pair, '=');
    parameters.push_back({text::repair_utf8(pairs::decode(pair)), std::nullopt});
    if (value) parameters.back().value = text::repair_utf8(pairs::decode(*value));
  }
  return parameters;
}

std::string percent_decode(std::string_view part) { return text::percent_decode(part); }

}  // namespace urlward
