#include "text/base64.hpp"

#include "text/ascii.hpp"

namespace urlward::text {
namespace {

constexpr std::string_view base64_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::size_t base64_value(char digit) {
  if (is_one_of(digit, "-_")) return digit == '-' ? 62 : 63;
  return base64_alphabet.find(digit);
}

std::string from_base64(std::string_view digits_first) {
  std::string bytes;
  std::size_t bits = 0;
  unsigned count = 0;
  for (const char digit : digits_first) {
    const std::size_t value = base64_value(digit);
    if (value == npos) break;
    bits = bits << 6U | value;
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count & 0xFFU);
  }
  return bytes;
}

std::string to_base64(std::string_view bytes) {
  std::string out;
  for (std::size_t at = 0; at < bytes.size(); at += 3) {
    std::size_t bits = 0;
    for (std::size_t i = 0; i < 3; ++i)
      bits = bits << 8U | static_cast<unsigned char>(byte_at(bytes, at + i));
    for (std::size_t i = 0; i < 4; ++i)
      out += at + i > bytes.size() ? '=' : base64_alphabet[bits >> (18 - 6 * i) & 63U];
  }
  return out;
}

}  // namespace urlward::text
