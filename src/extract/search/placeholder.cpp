#include "extract/search/placeholder.hpp"

#include "text/ascii.hpp"

namespace urlward::extraction {
namespace {

using namespace text;

constexpr std::size_t longest_placeholder = 200;

bool is_name_byte(char c) { return is_alphanumeric(c) || c == '_'; }
bool is_macro_byte(char c) { return is_upper(c) || is_digit(c) || c == '_'; }

/// Returns the size up to the bracket that closes the one at `open`.
std::size_t bracketed(std::string_view rest, std::size_t open, char close) {
  int depth = 0;
  for (std::size_t at = open; at < rest.size() && rest[at] != '\n'; ++at) {
    if (rest[at] == rest[open]) ++depth;
    if (rest[at] == close && --depth == 0) return at + 1;
  }
  return 0;
}

std::size_t variable(std::string_view rest) {
  const char next = byte_at(rest, 1);
  if (next == '{' || next == '(') return bracketed(rest, 1, next == '{' ? '}' : ')');
  return is_name_byte(next) ? skip_while(rest, 1, is_name_byte) : 0;
}

/// "%s", "%1$s", "%[1]s", "%(name)s", "%{name}" and "%NAME%", but not the escape "%d0".
std::size_t conversion(std::string_view rest) {
  const std::size_t name_end = skip_while(rest, 1, is_name_byte);
  if (is_hex(byte_at(rest, 1)) && is_hex(byte_at(rest, 2))) return 0;
  if (rest.starts_with("%u00")) return 0;
  if (rest.starts_with("%%")) return 2;
  if (name_end > 3 && byte_at(rest, name_end) == '%') return name_end + 1;
  if (byte_at(rest, 1) == '{') return bracketed(rest, 1, '}');
  const std::size_t letter =
      is_one_of(byte_at(rest, 1), "([")
          ? bracketed(rest, 1, rest[1] == '(' ? ')' : ']')
          : skip_while(rest, 1, [](char c) { return is_digit(c) || is_one_of(c, "$.*#+-@"); });
  if (is_letter(byte_at(rest, letter))) return letter + 1;
  return is_digit(byte_at(rest, 1)) || byte_at(rest, 1) == '@' ? 2 : 0;
}

std::size_t braces(std::string_view rest, char closer) {
  const std::size_t size = bracketed(rest, 0, '}');
  if (is_one_of(byte_at(rest, 1), "{%")) return size;
  const bool leaves_string = closer != '\0' && is_one_of(byte_at(rest, 1), {&closer, 1});
  return leaves_string || is_space(byte_at(rest, 1)) ? 0 : size;
}

std::size_t angles(std::string_view rest, const placeholder_site& site) {
  const std::size_t size = bracketed(rest, 0, '>');
  if (is_one_of(byte_at(rest, 1), "%?")) return size;
  const bool is_word = size > 2 && is_letter(rest[1]) && !rest.starts_with("<br") &&
                       rest.substr(0, size).find_first_of("=/") == npos;
  const bool is_joined = is_one_of(site.before, "/.:=-_@") || byte_at(rest, size) == '@';
  return is_word && is_joined ? size : 0;
}

/// A script that builds a link: '<a href="https://' + host + '">'.
std::size_t concatenation(std::string_view rest) {
  const std::size_t end = rest.find(rest.front(), 1);
  const std::size_t first = skip_while(rest, 1, is_space<char>);
  if (end == npos || byte_at(rest, first) != '+') return 0;
  return rest[rest.find_last_not_of(' ', end - 1)] == '+' ? end + 1 : 0;
}

/// "...", and the "." or ".." of "file://./x".
std::size_t dots(std::string_view rest, char before) {
  const std::size_t size = skip_while(rest, 0, [](char c) { return c == '.'; });
  const char next = byte_at(rest, size);
  if (size < 3) return before == '/' && !is_alphanumeric(next) ? size : 0;
  return is_one_of(before, "/:@-") || is_alphanumeric(next) || next == '/' ? size : 0;
}

/// A wildcard, or a masked password.
std::size_t stars(std::string_view rest, char before) {
  const std::size_t size = skip_while(rest, 0, [](char c) { return c == '*'; });
  return is_one_of(before, "/.:@-") && (size == 1 || byte_at(rest, size) == '@') ? size : 0;
}

/// "[host]", "[user[:password]@]", the index in "node[0]", and the "[.]" that keeps a URL from
/// being clicked.
std::size_t brackets(std::string_view rest, char before) {
  if (byte_at(rest, 2) == ']' && is_one_of(rest[1], ".01inN")) return 3;
  const std::size_t size = is_one_of(before, "/@:") ? bracketed(rest, 0, ']') : 0;
  if (size == 0) return 0;
  const std::string_view inside = rest.substr(1, size - 2);
  const std::string_view address = inside.substr(0, inside.find('%'));
  const bool is_ipv6 =
      std::ranges::count(address, ':') > 1 &&
      std::ranges::all_of(address, [](char c) { return is_hex(c) || is_one_of(c, ":."); });
  return is_ipv6 ? 0 : size;
}

/// What manuals write where a port goes.
std::size_t port_word(std::string_view rest) {
  for (const std::string_view port : {"端口号", "端口", "ポート番号", "ポート", "포트"}) {
    if (rest.starts_with(port)) return port.size();
  }
  const std::size_t size = skip_while(rest, 0, [](char c) { return is_name_byte(c) || c == '-'; });
  if (!is_letter(rest.front()) || is_one_of(byte_at(rest, size), "@.")) return 0;
  const bool is_blank =
      skip_while(rest, 0, [](char c) { return is_upper(c) || is_one_of(c, "_xn"); }) == size;
  return is_blank || lowered(rest.substr(0, size)).find("port") != npos ? size : 0;
}

/// Autoconf's "@NAME@" and Maven's "@a.name@", where they cannot be user information that poses as
/// a host.
std::size_t at_signs(std::string_view rest, char before) {
  const std::size_t end = skip_while(rest, 1, [](char c) { return is_name_byte(c) || c == '.'; });
  if (end == 1 || byte_at(rest, end) != '@') return 0;
  const char next = byte_at(rest, end + 1);
  if (skip_while(rest, 1, is_macro_byte) == end)
    return before == '/' || !is_alphanumeric(next) ? end + 1 : 0;
  return next == '\0' || is_space(next) || is_one_of(next, "/:<\"'") ? end + 1 : 0;
}

std::size_t in_authority(std::string_view rest, char before) {
  switch (rest.front()) {
    case '.': return dots(rest, before);
    case '*': return stars(rest, before);
    case '[': return brackets(rest, before);
    default: return before == ':' ? port_word(rest) : 0;
  }
}

std::size_t any_kind(std::string_view rest, const placeholder_site& site) {
  switch (rest.front()) {
    case '$': return variable(rest);
    case '%': return conversion(rest);
    case '{': return braces(rest, site.closer);
    case '<': return angles(rest, site);
    case '\'': return site.closer == '"' ? concatenation(rest) : 0;
    case '"': return site.closer == '\'' ? concatenation(rest) : 0;
    case '#': return byte_at(rest, 1) == '{' ? bracketed(rest, 1, '}') : 0;
    default: return site.in_authority ? in_authority(rest, site.before) : 0;
  }
}

}  // namespace

std::size_t placeholder_size(std::string_view rest, const placeholder_site& site) {
  if (rest.empty() || (is_alphanumeric(rest.front()) && site.before != ':')) return 0;
  rest = rest.substr(0, longest_placeholder);
  if (rest.front() == '@') return is_one_of(site.before, "/:") ? at_signs(rest, site.before) : 0;
  const std::size_t size = any_kind(rest, site);
  if (size == 0) return 0;
  const std::string placeholder = lowered(rest.substr(0, size));
  // A placeholder must not swallow another URL, or the '@' after which a real client finds the
  // host.
  for (const std::string_view piece : {"//", "\\/", "](", "href", "src=", "script:"}) {
    if (placeholder.find(piece) != npos) return 0;
  }
  return site.in_authority && is_one_of(rest.front(), "${<") && placeholder.find('@') != npos
             ? 0
             : size;
}

}  // namespace urlward::extraction
