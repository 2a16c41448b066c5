#include "text/percent.hpp"

#include <array>
#include <cstring>

namespace urlward::text {
namespace {

using spelling = std::array<char, 4>;  // one store

/// The first 256 entries spell each byte as it is, and the rest spell it as an escape.
constexpr std::array<spelling, 512> spellings = [] {
  constexpr std::string_view hex = "0123456789ABCDEF";
  std::array<spelling, 512> all{};
  for (std::size_t byte = 0; byte < 256; ++byte) {
    all[byte] = {static_cast<char>(byte)};
    all[256 + byte] = {'%', hex[byte / 16], hex[byte % 16]};
  }
  return all;
}();

}  // namespace

std::size_t find_escape(std::string_view text, std::size_t from) {
  std::size_t at = text.find('%', from);
  while (at != npos && !has_escape_at(text, at)) at = text.find('%', at + 1);
  return at;
}

void append_hex(std::string& out, char byte) {
  const spelling& escape = spellings[256U + static_cast<unsigned char>(byte)];
  (out += escape[1]) += escape[2];
}

void append_percent_encoded(std::string& out, std::string_view text, const byte_set& encoded) {
  const std::size_t plain = encoded.find(text);
  out += text.substr(0, plain);
  constexpr std::size_t piece_size = 256;
  for (std::size_t at = plain; at < text.size(); at += piece_size) {
    std::array<char, 3 * piece_size + 1> piece;
    std::size_t size = 0;
    // This indexes a table, since a branch would be mispredicted.
    for (const char byte : text.substr(at, piece_size)) {
      const auto escaped = static_cast<std::size_t>(encoded.contains(byte));
      const spelling& written = spellings[256 * escaped + static_cast<unsigned char>(byte)];
      std::memcpy(piece.data() + size, written.data(), written.size());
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
