// No two servers take the same steps in the same order, and a proxy adds its own. So every
// sequence of steps is tried. Few of them change an ordinary URL, which has one or two spellings.
#include "policy/spellings.hpp"

#include <algorithm>
#include <array>
#include <deque>
#include <set>
#include <span>
#include <string>
#include <utility>

#include <urlward/normalize.hpp>

#include "domain/names.hpp"
#include "idna/punycode.hpp"
#include "idna/uts46.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"
#include "url/access.hpp"
#include "url/parts.hpp"
#include "url/rfc3986/parse.hpp"
#include "url/stand_ins.hpp"

namespace urlward {
namespace {

constexpr std::size_t most_readings = 4096;
constexpr std::size_t most_bytes = std::size_t{32} << 20U;

using step = std::string (*)(std::string_view);
using readings = std::set<std::string>;

std::string with_plain_separators(std::string_view path) {
  std::string out{path};
  replace_stand_ins(out);
  return out;
}

std::string with_slashes_merged(std::string_view path) {
  std::string out{path};
  const auto are_slashes = [](char left, char right) { return left == '/' && right == '/'; };
  out.erase(std::ranges::unique(out, are_slashes).begin(), out.end());
  return out;
}

/// Servlet containers drop ";name=value" from each segment.
std::string without_parameters(std::string_view path) {
  std::string out;
  for (const std::string_view segment : text::split{path, '/'})
    out.append(segment.substr(0, segment.find(';'))) += '/';
  out.pop_back();
  return out;
}

/// A proxy that passes a decoded path on ends it at "?" or "#", and C ends it at a NUL.
std::string up_to_delimiter(std::string_view path) {
  constexpr static text::byte_set delimiters = text::c0_controls.with("?#");
  return std::string{path.substr(0, delimiters.find(path))};
}

/// Windows drops the dots and spaces at the end of a file's name.
std::string without_trailing_padding(std::string_view path) {
  std::string out;
  for (const std::string_view segment : text::split{path, '/'}) {
    const bool is_dots = segment.find_first_not_of(". ") == text::npos;
    out.append(segment.substr(0, segment.find_last_not_of(is_dots ? " " : ". ") + 1)) += '/';
  }
  out.pop_back();
  return out;
}

/// Patterns ignore case by themselves, but know nothing of Unicode's normal forms.
std::string with_unicode_folded(std::string_view path) {
  return text::is_ascii(path) ? std::string{path} : folded(path);
}

std::string with_pluses_as_spaces(std::string_view query) {
  std::string out{query};
  std::ranges::replace(out, '+', ' ');
  return out;
}

/// The last two would make an honest URL leave an allowed prefix such as "/Café/".
constexpr auto path_steps = std::to_array<step>(
    {with_plain_separators, with_slashes_merged, without_parameters, up_to_delimiter,
     rfc3986::remove_dot_segments, without_trailing_padding, with_unicode_folded});
constexpr std::size_t steps_only_for_denials = 2;
constexpr auto query_steps = std::to_array<step>({with_pluses_as_spaces});

/// No step and no decoding changes such a path.
bool is_plain_path(std::string_view path) {
  constexpr static text::byte_set plain = text::alphanumerics.with("/-._~!$&'()*+,=:@");
  const auto is_odd_pair = [](auto first, auto second) {
    return ((first == '/') | (first == '.')) & (second == '/');
  };
  return plain.covers(path) && !path.ends_with('.') && !text::passes_anywhere<2>(path, is_odd_pair);
}

/// Most URLs have only the reading that they are written in.
bool has_one_reading(const url_view& target, std::optional<std::string_view> written_path) {
  const std::string_view host = target.host().value_or("");
  return is_normal_already(target, normal_level::safe) && !is_ftp(target) && !target.username() &&
         !host.ends_with('.') && !idna::has_ace_label(host) &&
         (written_path.value_or("").empty() || written_path == target.path()) &&
         is_plain_path(target.path()) && !text::has_any<'%', '+'>(target.query().value_or(""));
}

/// Adds all that the steps and decoding can make of `start`. Stops once there are more than `most`.
void add_readings(readings& found, std::string_view start, std::span<const step> steps,
                  std::size_t most) {
  if (start.starts_with('/') && is_plain_path(start)) {
    found.emplace(start);
    return;
  }
  readings seen;
  std::deque<std::string_view> pending;
  const auto add = [&](std::string text) {
    if (seen.size() > most) return;
    if (const auto [place, is_new] = seen.insert(std::move(text)); is_new)
      pending.emplace_back(*place);
  };
  add(std::string{start});
  for (int decodings = 0; !pending.empty(); ++decodings) {
    std::deque<std::string_view> at_this_depth;
    for (; !pending.empty(); pending.pop_front()) {
      at_this_depth.push_back(pending.front());
      for (const step each : steps) add(each(pending.front()));
    }
    if (decodings == most_decodings) break;
    for (const std::string_view each : at_this_depth) add(text::percent_decode(each));
  }
  found.merge(seen);
}

/// Spells the text as a person would in a pattern: spaces and Unicode are decoded, but no delimiter
/// is.
std::string readable(std::string_view escaped) {
  std::string out;
  for (std::size_t at = 0; at < escaped.size(); ++at) {
    const char byte = text::has_escape_at(escaped, at) ? text::escaped_byte(escaped, at) : '\0';
    const bool decodes = byte == ' ' || text::non_ascii.contains(byte);
    out += decodes ? byte : escaped[at];
    if (decodes) at += 2;
  }
  return out;
}

/// Returns the URL up to its path, without credentials or trailing dots, with the host in Punycode
/// and in Unicode.
readings origins_of(const url_view& normal) {
  url_parts parts = parts_of(normal);
  parts.username = parts.password = parts.query = parts.fragment = std::nullopt;
  parts.path = "";
  const std::string_view ascii = domain::without_trailing_dots(parts.host.value_or(""));
  const std::string unicode = idna::decode_name(ascii);
  readings found;
  for (const std::string_view host : {ascii, std::string_view{unicode}}) {
    parts.host = host;
    std::string origin;
    assemble(parts, standard::whatwg, origin);
    found.insert(std::move(origin));
  }
  return found;
}

}  // namespace

std::string folded(std::string_view text) {
  if (text::is_ascii(text)) return text::lowered(text);
  std::string out;
  // Servers that compare in upper case take the dotless "ı" for an "i" too.
  for (const text::character c : text::characters{text})
    text::append_utf8(out,
                      static_cast<char32_t>(u_tolower(u_toupper(static_cast<UChar32>(c.value)))));
  return text::to_nfkc_casefold(out);
}

bool may_leave_ftp_folder(std::string_view path) {
  const std::string plain = folded(path);
  if (text::contains_any(plain, {"//", "\\", "%2f", "%5c"})) return true;
  for (std::string_view segment : text::split{plain, '/'}) {
    segment = text::trim(segment, text::c0_controls_and_space);
    if (segment.starts_with('~') || (segment.size() == 2 && segment.back() == ':')) return true;
  }
  return false;
}

std::optional<server_readings> find_readings(const url_view& target,
                                             std::optional<std::string_view> written_path,
                                             list_role role) {
  const url normal = normalize(target);
  if (written_path == "") written_path.reset();
  const std::size_t size = target.href().size() + written_path.value_or("").size();
  const std::size_t most = std::clamp<std::size_t>(most_bytes / size, 8, most_readings);

  const std::span<const step> steps = std::span{path_steps}.first(
      path_steps.size() - (role == list_role::deny ? 0 : steps_only_for_denials));
  server_readings found{{readable(normal.path())}, {""}};
  for (const std::string_view path :
       std::set{normal.path(), target.path(), written_path.value_or(target.path())})
    add_readings(found.paths, path, steps, most);
  if (const std::optional<std::string_view> query = normal.query()) {
    found.queries.insert('?' + readable(*query));
    add_readings(found.queries, text::concat("?", *query), query_steps, most);
  }
  if (found.paths.size() * found.queries.size() > most) return std::nullopt;
  if (role == list_role::deny && is_ftp(target) &&
      std::ranges::any_of(found.paths, may_leave_ftp_folder))
    return std::nullopt;
  return found;
}

bool for_each_spelling(const url_view& target, std::optional<std::string_view> written_path,
                       const std::function<void(std::string_view)>& visit) {
  if (has_one_reading(target, written_path)) {
    const detail::layout& layout = detail::access::layout_of(target);
    const std::string_view href = target.href();
    visit(href);
    if (layout.query_end != href.size()) visit(href.substr(0, layout.query_end));
    if (layout.path_end != layout.query_end) visit(href.substr(0, layout.path_end));
    return true;
  }
  const url normal = normalize(target);
  visit(normal.href());
  const std::optional<server_readings> found = find_readings(target, written_path, list_role::deny);
  if (!found) return false;
  for (const std::string& origin : origins_of(normal)) {
    for (const std::string& path : found->paths) {
      for (const std::string& query : found->queries) {
        // To RE2, "." does not match a byte that is not UTF-8.
        const std::string whole = text::concat(origin, path, query);
        visit(text::is_ascii(whole) ? whole : text::repair_utf8(whole));
      }
    }
  }
  return true;
}

}  // namespace urlward
