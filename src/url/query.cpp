// Reads and edits a query's pairs.
#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include <urlward/edit.hpp>
#include <urlward/query.hpp>

#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"
#include "url/draft.hpp"
#include "url/rfc3986/grammar.hpp"

namespace urlward {
namespace {

url edited(const url_view& target, const auto& edit) {
  url_draft draft{target};
  edit(draft);
  return url{draft.view()};
}

url with_query(const url_view& target, std::string_view query) {
  return edited(target, [&](url_draft& draft) { draft.set_query(query); });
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
  return edited(target, [&](url_draft& draft) { draft.drop_pairs(matches); });
}

url strip_tracking(const url_view& target) {
  return edited(target, [&](url_draft& draft) { draft.drop_pairs(pairs::tracking_test{target}); });
}

url sort_query(const url_view& target) {
  return edited(target, std::mem_fn(&url_draft::sort_pairs));
}

bool looks_signed(const url_view& target) {
  constexpr auto names =
      std::to_array<std::string_view>({"sig", "sign", "hmac", "hdnts", "__token__"});
  constexpr std::string_view ending = "signature";
  std::string storage;
  for (const std::string_view pair : text::split{target.query().value_or(""), '&'}) {
    const std::string_view name = pairs::name_of(pair, storage);
    if (text::equals_ignoring_case(name.substr(name.size() - std::min(name.size(), ending.size())),
                                   ending) ||
        std::ranges::any_of(names, std::bind_front(text::equals_ignoring_case, name)))
      return true;
  }
  return false;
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
