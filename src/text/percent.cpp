#include "text/percent.hpp"

#include <array>

namespace urlward::text {
namespace {

constexpr std::string_view hex = "0123456789ABCDEF";

char high_digit(char byte) { return hex[static_cast<unsigned char>(byte) >> 4U]; }
char low_digit(char byte) { return hex[static_cast<unsigned char>(byte) & 0xFU]; }

}  // namespace

std::size_t find_escape(std::string_view text, std::size_t from) {
  std::size_t at = text.find('%', from);
  while (at != npos && !has_escape_at(text, at)) at = text.find('%', at + 1);
  return at;
}

void append_hex(std::string& out, char byte) {
  out += high_digit(byte);
  out += low_digit(byte);
}

void append_percent_encoded(std::string& out, std::string_view text, const byte_set& encoded) {
  const std::size_t plain = encoded.find(text);
  out += text.substr(0, plain);
  constexpr std::size_t piece_size = 256;
  for (std::size_t at = plain; at < text.size(); at += piece_size) {
    std::array<char, 3 * piece_size> piece;
    std::size_t size = 0;
    // Every byte is written as an escape, which then counts or not: a branch would be mispredicted.
    for (const char byte : text.substr(at, piece_size)) {
      const std::size_t escaped = encoded.contains(byte) ? 1 : 0;
      piece[size] = '%';
      piece[size + escaped] = byte;
      piece[size + 1] = high_digit(byte);
      piece[size + 2] = low_digit(byte);
      size += 1 + 2 * escaped;
    }
    out.append(piece.data(), size);
  }
}

std::string percent_decode(std::string_view text) {
  std::string out;
  out.reserve(text.size());
  for (std::size_t at = find_escape(text); at != npos; at = find_escape(text)) {
    out += text.substr(0, at);
    out += escaped_byte(text, at);
    text.remove_prefix(at + 3);
  }
  out += text;
  return out;
}

std::string_view before_decoding(std::string_view encoded, byte_span span) {
  const auto advance = [&](std::size_t at, std::size_t decoded_bytes) {
    for (; decoded_bytes > 0; --decoded_bytes) at += has_escape_at(encoded, at) ? 3U : 1U;
    return at;
  };
  const std::size_t start = advance(0, span.start);
  return encoded.substr(start, advance(start, span.end - span.start) - start);
}

}  // namespace urlward::text
