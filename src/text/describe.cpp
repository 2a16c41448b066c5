#include "text/describe.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <numeric>
#include <utility>

#include <urlward/display.hpp>

#include "text/ascii.hpp"
#include "text/icu.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward {
namespace text {
namespace {

bool is_safe_to_print(char32_t c) {
  if (c < 0x80) return !is_invisible(c);
  // Terminals disagree on how much room a skin tone takes.
  return !is_invisible(c) && !is_right_to_left(c) && !in_category(c, U_GC_C_MASK) &&
         !has_property(c, UCHAR_EMOJI_MODIFIER);
}

}  // namespace

std::string code_point_number(char32_t c) {
  std::string number = "U+";
  const int width = std::max(4, (static_cast<int>(std::bit_width(std::uint32_t{c})) + 3) / 4);
  for (int digit = width - 1; digit >= 0; --digit)
    number += "0123456789ABCDEF"[c >> (4 * digit) & 0xFU];
  return number;
}

std::string unicode_name(char32_t c) {
  std::string name;
  require_success(icu_fill(name, 64, [&](char* to, int capacity, UErrorCode* status) {
    return u_charName(static_cast<UChar32>(c), U_UNICODE_CHAR_NAME, to, capacity, status);
  }));
  return name;
}

std::string describe(char32_t c) {
  switch (c) {
    case ' ': return "a space";
    case '\t': return "a tab";
    case '\n': return "a line feed";
    case '\r': return "a carriage return";
    case '\\': return "a backslash";
    case '\'': return "an apostrophe";
    default: break;
  }
  if (c > ' ' && c <= '~') return {'\'', static_cast<char>(c), '\''};
  if (in_category(c, U_GC_CC_MASK)) return concat("the control character ", code_point_number(c));
  const std::string name = unicode_name(c);
  return concat(code_point_number(c), name.empty() ? "" : " ", name);
}

std::string describe_first(std::string_view text) {
  if (text.empty()) return "the end";
  const character first = first_character(text);
  if (first.valid) return describe(first.value);
  std::string out = "the byte 0x";
  append_hex(out, text.front());
  return out;
}

std::string mask_spans(std::string_view whole, std::string_view piece,
                       std::span<const byte_span> spans) {
  const byte_span shown = span_of(piece, whole);
  std::string out;
  std::uint32_t done = shown.start;
  for (const byte_span secret : spans) {
    if (secret.end <= shown.start || secret.start >= shown.end || piece.empty()) continue;
    out.append(slice(whole, {done, std::max(secret.start, done)})) += secret_mask;
    done = std::min(secret.end, shown.end);
  }
  return out.append(slice(whole, {done, shown.end}));
}

std::string mask_passwords(std::string_view whole, std::string_view piece) {
  return mask_spans(whole, piece, find_passwords(whole));
}

std::string mask_secrets(std::string_view whole) {
  return mask_spans(whole, whole, find_secrets(whole));
}

std::string masked(std::string_view whole, std::size_t most_bytes) {
  const std::string_view start = whole.substr(0, character_start(whole, most_bytes));
  return printable(mask_spans(whole, start, find_secrets(whole)));
}

std::string excerpt(std::string_view whole) {
  // Masking comes first, since a password cannot be recognised once its "@" is cut off.
  const std::string without_secrets = mask_secrets(whole);
  const std::string_view text = without_secrets;
  constexpr std::size_t longest = 255;
  constexpr std::size_t kept = 60;
  if (text.size() <= longest) return printable(text);
  return concat(printable(text.substr(0, character_start(text, kept))), "[...]",
                printable(text.substr(character_start(text, text.size() - kept))));
}

std::string quote(std::string_view text) { return concat("'", excerpt(text), "'"); }

std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : a) {
    std::size_t diagonal = row.front()++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t changed = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(row[i], std::min({changed, row[i] + 1, row[i - 1] + 1}));
    }
  }
  return row.back();
}

std::string_view nearest(std::string_view word, const std::vector<std::string_view>& known) {
  return std::ranges::min(
      known, {}, [&](std::string_view each) { return edit_distance(word.substr(0, 100), each); });
}

}  // namespace text

std::string printable(std::string_view text) {
  if (text::printable_ascii.covers(text)) return std::string{text};
  std::string out;
  out.reserve(text.size());
  for (const text::character c : text::characters{text}) {
    if (!c.valid) {
      for (const char byte : c.bytes) {
        out += "<0x";
        text::append_hex(out, byte);
        out += '>';
      }
    } else if (text::is_safe_to_print(c.value)) {
      out += c.bytes;
    } else {
      out += text::concat("<", text::code_point_number(c.value), ">");
    }
  }
  return out;
}

}  // namespace urlward
