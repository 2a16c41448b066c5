#include "text/utf8.hpp"

#include <array>
#include <cstdint>

#include <unicode/utf8.h>

#include "text/swar.hpp"

namespace urlward::text {

decoded decode_non_ascii(std::string_view text) {
  // Unicode, table 3-7: the lead byte gives the length, and narrows the range of the next byte so
  // as to rule out overlong forms, surrogates and what lies past U+10FFFF.
  const auto lead = static_cast<unsigned char>(text.front());
  if (lead < 0xC2 || lead > 0xF4) return {replacement_character, 1, false};
  if (lead < 0xE0 && text.size() > 1 && U8_IS_TRAIL(text[1]))
    return {(lead & 0x1FU) << 6U | (static_cast<unsigned char>(text[1]) & 0x3FU), 2};
  const auto length =
      static_cast<std::uint8_t>(2 + (lead >= 0xE0 ? 1 : 0) + (lead >= 0xF0 ? 1 : 0));
  unsigned lowest = 0x80;
  unsigned highest = 0xBF;
  if (lead == 0xE0) lowest = 0xA0;
  if (lead == 0xF0) lowest = 0x90;
  if (lead == 0xED) highest = 0x9F;
  if (lead == 0xF4) highest = 0x8F;
  char32_t value = lead & (0x7FU >> length);
  for (std::uint8_t i = 1; i < length; ++i) {
    const unsigned byte = i < text.size() ? static_cast<unsigned char>(text[i]) : 0U;
    if (byte < lowest || byte > highest) return {replacement_character, i, false};
    value = (value << 6U) | (byte & 0x3FU);
    lowest = 0x80;
    highest = 0xBF;
  }
  return {value, length};
}

std::size_t character_start(std::string_view text, std::size_t at) {
  if (at >= text.size()) return text.size();
  for (int step = 0; step < 3 && at > 0 && U8_IS_TRAIL(text[at]); ++step) --at;
  return at;
}

std::size_t count_characters(std::string_view text) {
  std::size_t count = 0;
  for (; !text.empty(); ++count) text.remove_prefix(decode_first(text).size);
  return count;
}

std::optional<std::string_view> find_invalid_utf8(std::string_view text) {
  for (std::size_t at = find_non_ascii(text); at < text.size(); at = find_non_ascii(text)) {
    text.remove_prefix(at);
    const decoded first = decode_non_ascii(text);
    if (!first.valid) return text.substr(0, first.size);
    text.remove_prefix(first.size);
  }
  return std::nullopt;
}

void append_utf8(std::string& out, char32_t code_point) {
  std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, code_point);
  for (std::size_t i = 0; i < length; ++i) out += static_cast<char>(bytes[i]);
}

std::string to_utf8(char32_t code_point) {
  std::string out;
  append_utf8(out, code_point);
  return out;
}

std::string to_utf8(std::u32string_view code_points) {
  std::string out;
  for (const char32_t c : code_points) append_utf8(out, c);
  return out;
}

std::u32string to_utf32(std::string_view text) {
  std::u32string out;
  for (const character c : characters{text}) out += c.value;
  return out;
}

std::string repair_utf8(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  for (const character c : characters{text}) append_utf8(out, c.value);
  return out;
}

}  // namespace urlward::text
