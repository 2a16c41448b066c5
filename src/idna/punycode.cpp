#include "idna/punycode.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include "text/swar.hpp"
#include "text/utf8.hpp"

namespace urlward::idna {
namespace {

// RFC 3492, section 5.
constexpr std::uint32_t base = 36;
constexpr std::uint32_t t_min = 1;
constexpr std::uint32_t t_max = 26;
constexpr std::uint32_t skew = 38;
constexpr std::uint32_t damp = 700;
constexpr std::uint32_t initial_bias = 72;
constexpr std::uint32_t initial_code_point = 0x80;

constexpr std::size_t longest_label = 2048;  // insertion makes decoding quadratic
constexpr std::uint64_t overflow = std::uint64_t{1} << 31U;

constexpr std::string_view all_digits = "abcdefghijklmnopqrstuvwxyz0123456789";
/// A byte that is no digit has the value `base`.
constexpr auto digit_values = [] {
  std::array<std::uint8_t, 256> all{};
  for (std::size_t byte = 0; byte < all.size(); ++byte)
    all[byte] = static_cast<std::uint8_t>(
        std::min<std::size_t>(all_digits.find(text::to_lower(static_cast<char>(byte))), base));
  return all;
}();

std::uint32_t adapt_bias(std::uint32_t delta, std::uint32_t length, bool first) {
  delta = first ? delta / damp : delta / 2;
  delta += delta / length;
  std::uint32_t bias = 0;
  for (; delta > (base - t_min) * t_max / 2; bias += base) delta /= base - t_min;
  return bias + (base - t_min + 1) * delta / (delta + skew);
}

std::uint32_t threshold(std::uint32_t position, std::uint32_t bias) {
  return std::clamp(position, bias + t_min, bias + t_max) - bias;
}

/// Takes one variable-length integer from the front of `digits`.
std::optional<std::uint32_t> take_delta(std::string_view& digits, std::uint32_t bias) {
  std::uint64_t delta = 0;
  std::uint64_t weight = 1;
  for (std::uint32_t position = base; !digits.empty(); position += base) {
    const std::uint32_t digit = digit_values[static_cast<unsigned char>(digits.front())];
    digits.remove_prefix(1);
    if (digit == base) break;
    delta += digit * weight;
    if (delta >= overflow) break;
    if (digit < threshold(position, bias)) return static_cast<std::uint32_t>(delta);
    weight *= base - threshold(position, bias);
  }
  return std::nullopt;
}

void append_delta(std::string& out, std::uint32_t delta, std::uint32_t bias) {
  for (std::uint32_t position = base; delta >= threshold(position, bias); position += base) {
    const std::uint32_t least = threshold(position, bias);
    out += all_digits[least + (delta - least) % (base - least)];
    delta = (delta - least) / (base - least);
  }
  out += all_digits[delta];
}

}  // namespace

bool has_ace_label(std::string_view name) {
  if (!text::has_double('-', name)) return false;
  for (std::size_t at = name.find("--", 2); at != text::npos; at = name.find("--", at + 1)) {
    if ((at == 2 || name[at - 3] == '.') && has_ace_prefix(name.substr(at - 2))) return true;
  }
  return false;
}

std::string encode_label(std::string_view label) {
  if (text::is_ascii(label)) return std::string{label};
  std::string out;
  append_encoded_label(out, text::to_utf32(label));
  return out;
}

void append_encoded_label(std::string& out, std::u32string_view points) {
  const std::size_t start = (out += ace_prefix).size();
  for (const char32_t c : points) {
    if (c < initial_code_point) out += static_cast<char>(c);
  }
  const std::size_t basic = out.size() - start;
  if (basic > 0) out += '-';
  std::uint32_t bias = initial_bias;
  std::uint32_t delta = 0;
  auto done = static_cast<std::uint32_t>(basic);
  for (char32_t current = initial_code_point; done < points.size(); ++current, ++delta) {
    char32_t next = 0x10FFFF;
    for (const char32_t c : points) next = c >= current ? std::min(next, c) : next;
    delta += (next - current) * (done + 1);
    current = next;
    for (const char32_t c : points) {
      if (c < current) ++delta;
      if (c != current) continue;
      append_delta(out, delta, bias);
      bias = adapt_bias(delta, done + 1, done == basic);
      delta = 0;
      ++done;
    }
  }
}

std::optional<std::u32string> decode_label(std::string_view label) {
  std::u32string out;
  if (!append_decoded_label(out, label)) return std::nullopt;
  return out;
}

bool append_decoded_label(std::u32string& out, std::string_view label) {
  if (label.size() > longest_label || !text::is_ascii(label)) return false;
  std::string_view digits = label.substr(ace_prefix.size());
  // Each character takes at least a byte.
  std::array<char32_t, longest_label> points;
  std::uint32_t size = 0;
  if (const std::size_t hyphen = digits.rfind('-'); hyphen != text::npos && hyphen > 0) {
    for (const char c : digits.substr(0, hyphen))
      points[size++] = static_cast<char32_t>(text::to_lower(c));
    digits.remove_prefix(hyphen + 1);
  }
  std::uint32_t code_point = initial_code_point;
  std::uint32_t bias = initial_bias;
  std::uint32_t index = 0;
  for (bool first = true; !digits.empty(); first = false) {
    const std::optional<std::uint32_t> delta = take_delta(digits, bias);
    if (!delta) return false;
    const std::uint32_t length = ++size;
    bias = adapt_bias(*delta, length, first);
    code_point += (index + *delta) / length;
    index = (index + *delta) % length;
    if (code_point > 0x10FFFF || (code_point >= 0xD800 && code_point <= 0xDFFF)) {
      return false;
    }
    std::memmove(&points[index + 1], &points[index], (length - 1 - index) * sizeof points[0]);
    points[index++] = code_point;
  }
  out.append(points.data(), size);
  return true;
}

}  // namespace urlward::idna
