#include "extract/escapes.hpp"

#include <array>
#include <optional>
#include <utility>

#include <unicode/utf16.h>

#include "io/encoding.hpp"
#include "text/number.hpp"

namespace urlward::extraction {
namespace {

struct entity {
  /// This ends in a semicolon, unless it is one of the old names that may lack it.
  std::string_view name;
  char32_t value;
  char32_t second;
};
// NOLINTNEXTLINE(modernize-avoid-c-arrays): too many for std::to_array
constexpr entity entities[] = {
#include "html_entities.inc"
};

char32_t checked(std::uint32_t value) {
  return value > 0x10FFFF || U_IS_SURROGATE(value) ? replacement_character : value;
}

/// See the HTML Standard, section 13.2.5.72.
std::optional<unit> read_entity(std::string_view rest, bool takes_legacy) {
  if (byte_at(rest, 1) == '#') {
    const bool hex = is_one_of(byte_at(rest, 2), "xX");
    const std::size_t start = hex ? 3 : 2;
    const std::size_t end = (hex ? hex_digits : digits).skip(rest, start);
    const auto value = parse_number<std::uint32_t>(rest.substr(start, end - start), hex ? 16 : 10);
    if (!value) return std::nullopt;
    char32_t meant = *value == 0 ? replacement_character : checked(*value);
    if (meant >= 0x80 && meant < 0xA0)
      meant =
          decode_first(io::decode_text(std::string(1, static_cast<char>(meant)), "windows-1252"))
              .value;
    return unit{meant, end + (byte_at(rest, end) == ';' ? 1 : 0), true};
  }
  const std::size_t end = alphanumerics.skip(rest.substr(0, 40), 1);
  for (std::size_t size = std::min(end + 1, rest.size()); size > 2; --size) {
    const std::string_view name = rest.substr(1, size - 1);
    if (!name.ends_with(';') && !takes_legacy && (size < end || byte_at(rest, end) == '=')) break;
    const entity* const found = std::ranges::lower_bound(entities, name, {}, &entity::name);
    if (found != std::end(entities) && found->name == name)
      return unit{found->value, size, true, false, found->second};
  }
  return std::nullopt;
}

/// Reads a backslash and one of the `signs`, which stands for the character in its place.
std::optional<unit> read_sign(std::string_view rest, std::string_view signs,
                              std::u32string_view meanings) {
  const std::size_t index = signs.find(byte_at(rest, 1));
  return index == npos ? std::nullopt : std::optional{unit{meanings[index], 2, true}};
}

std::optional<unit> read_data_escape(std::string_view rest) {
  if (const auto value = parse_hex_escape(rest, "\\x", 2)) return unit{*value, 4, true};
  return read_sign(rest, "/ \tabfvN_LP", U"/ \t\a\b\f\v\x85\u00A0\u2028\u2029");
}

/// Several "\x" may spell one character in UTF-8.
std::optional<unit> read_bytes(std::string_view rest) {
  std::string bytes;
  while (const auto byte = parse_hex_escape(rest.substr(4 * bytes.size()), "\\x", 2)) {
    bytes += static_cast<char>(*byte);
    if (bytes.size() == 4) break;
  }
  if (bytes.empty()) return std::nullopt;
  const character c = first_character(bytes);
  return c.valid ? unit{c.value, 4 * c.bytes.size(), true}
                 : unit{static_cast<unsigned char>(bytes.front()), 4, true};
}

std::optional<unit> read_string_escape(std::string_view rest) {
  using namespace std::string_view_literals;
  if (const auto octal = parse_number<std::uint8_t>(rest.substr(1, 3), 8); octal && rest.size() > 3)
    return unit{*octal, 4, true};
  if (const auto sign = read_sign(rest, "ntre0\\\"'`", U"\n\t\r\x1B\0\\\"'`"sv)) return sign;
  if (const auto first = parse_hex_escape(rest, "\\u", 4)) {
    const auto second = parse_hex_escape(rest.substr(6), "\\u", 4);
    if (!U16_IS_LEAD(*first) || !second || !U16_IS_TRAIL(*second))
      return unit{checked(*first), 6, true};
    return unit{0x10000 + ((*first - 0xD800) << 10U) + (*second - 0xDC00), 12, true};
  }
  if (const auto value = parse_hex_escape(rest, "\\U", 8)) return unit{checked(*value), 10, true};
  if (const std::size_t brace = rest.substr(0, 12).find('}'); brace != npos && brace > 3) {
    if (const auto value = parse_hex_escape(rest, "\\u{", brace - 3))
      return unit{checked(*value), brace + 1, true};
  }
  return read_bytes(rest);
}

unit read_raw(std::string_view rest) {
  const character c = first_character(rest);
  if (c.valid) return {c.value, c.bytes.size()};
  return {replacement_character, 1, false, true};
}

/// See CSS Syntax Level 3, section 4.3.7.
std::optional<unit> read_css_escape(std::string_view rest) {
  const std::size_t end = skip_while(rest.substr(0, 7), 1, is_hex);
  if (const auto value = parse_number<std::uint32_t>(rest.substr(1, end - 1), 16)) {
    const std::size_t space =
        (rest.substr(end).starts_with("\r\n") ? 1U : 0U) + (is_space(byte_at(rest, end)) ? 1U : 0U);
    return unit{*value == 0 ? replacement_character : checked(*value), end + space, true};
  }
  if (rest.size() < 2 || c0_controls.contains(rest[1])) return std::nullopt;
  const character next = first_character(rest.substr(1));
  return unit{next.value, 1 + next.bytes.size(), true};
}

std::optional<unit> read_backslash(std::string_view rest, const escapes& known) {
  const char next = byte_at(rest, 1);
  if (known.css) return read_css_escape(rest);
  if (known.data) return read_data_escape(rest);
  if (known.calendar) return read_sign(rest, "nN,;\\", U"\n\n,;\\");
  const bool is_escaped = known.any_punctuation
                              ? next > ' ' && next < 0x7F && !is_alphanumeric(next)
                              : known.punctuation && is_one_of(next, "/.-_:?=&#%~+!*()");
  return is_escaped ? std::optional{unit{static_cast<char32_t>(next), 2, true}} : std::nullopt;
}

unit read_plain_or_escaped(std::string_view rest, const escapes& known) {
  if (rest.empty()) return {};
  const auto first = static_cast<unsigned char>(rest.front());
  std::optional<unit> escape;
  if (first == '&' && known.entities) escape = read_entity(rest, known.legacy_entities);
  if (first == '\\') escape = read_backslash(rest, known);
  if (first == '\\' && !escape && known.strings) escape = read_string_escape(rest);
  if (escape) return *escape;
  const bool was_escaped = known.were_undone && (first < ' ' || first == '"');
  return first < 0x80 ? unit{first, 1, was_escaped} : read_raw(rest);
}

/// Returns the size of a line continuation or a shell quote inside a host, or 0.
std::size_t splice_size(std::string_view rest, const escapes& known) {
  if (const char quote = known.doubled_quote; quote != '\0')
    return rest.front() == quote && byte_at(rest, 1) == quote ? 1 : 0;
  std::size_t size = known.data && rest.front() == '\\' ? skip_while(rest, 1, is_space<char>) : 0;
  if (known.data) return rest.substr(0, size).find_first_of("\r\n") == npos ? 0 : size;
  if (known.continuations && (rest.starts_with("\\\n") || rest.starts_with("\\\r\n")))
    size = skip_while(rest, 1, is_space<char>);
  if (known.quotes)
    size = skip_while(rest.substr(0, size + 8), size, [](char c) { return is_one_of(c, "\"'"); });
  const char after = byte_at(rest, size + 1);
  const bool more_follows = is_one_of(byte_at(rest, size), ".@") &&
                            (is_alphanumeric(after) || static_cast<unsigned char>(after) >= 0x80);
  return more_follows ? size : 0;
}

}  // namespace

std::size_t string_join_size(std::string_view rest) {
  rest = rest.substr(0, 200);
  const char quote = byte_at(rest, 0);
  if (!is_one_of(quote, "\"'")) return 0;
  std::size_t at = skip_while(rest, 1, is_space<char>);
  const bool has_operator =
      is_one_of(byte_at(rest, at), "+\\") || (byte_at(rest, at) == '.' && at > 1);
  if (has_operator) at = skip_while(rest, at + 1, is_space<char>);
  if (!has_operator && rest.substr(0, at).find_first_of("\r\n") == npos) return 0;
  // Gettext puts these marks before the lines of an old entry, and Python a letter before a string.
  if (is_listed(rest.substr(at, 2), " #~ #| "))
    at = skip_while(rest, at + 2, [](char c) { return is_one_of(c, "| "); });
  if (is_one_of(byte_at(rest, at), "bfru")) ++at;
  return byte_at(rest, at) == quote && byte_at(rest, at + 1) != quote ? at + 1 : 0;
}

bool has_joined_host(std::string_view rest) {
  constexpr static byte_set host_bytes = (alphanumerics | non_ascii).with(".-_:@");
  const std::size_t slashes = rest.substr(0, 16).find("//");
  if (slashes == npos) return false;
  const std::size_t end = host_bytes.skip(rest.substr(0, 256), slashes + 2);
  const std::size_t join = string_join_size(rest.substr(end));
  // Two strings may also be two items, so one of them must be plainly incomplete.
  const char next = byte_at(rest, end + join);
  return join != 0 && host_bytes.contains(next) &&
         (is_one_of(rest[end - 1], "./-:@") || is_one_of(next, ".@"));
}

unit read_unit(std::string_view rest, const escapes& known) {
  if (!is_one_of(byte_at(rest, 0), "\\\"'")) return read_plain_or_escaped(rest, known);
  const std::size_t join = known.joins ? string_join_size(rest) : 0;
  const std::size_t splice = join != 0 ? join : splice_size(rest, known);
  std::size_t skipped = splice;
  while (known.hints && byte_at(rest, skipped) == '\\' &&
         is_one_of(byte_at(rest, skipped + 1), ":%&"))
    skipped += 2;
  while (known.nested && skipped < 7 && rest.substr(skipped).starts_with("\\\\")) ++skipped;
  unit next = read_plain_or_escaped(rest.substr(skipped), known);
  next.size += skipped;
  next.uncertain = next.uncertain || splice != 0;
  return next;
}

}  // namespace urlward::extraction
