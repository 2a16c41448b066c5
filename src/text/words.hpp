// Searches that look at eight bytes at a time, on any processor.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace urlward::text {

inline constexpr std::uint64_t each_byte = 0x0101010101010101U;
inline constexpr std::uint64_t top_bits = 0x80 * each_byte;

/// The index of the first byte that `mark` marks, or the text's size. `mark` sets top bits in a
/// word; those above the lowest one may be wrong.
template <class Mark>
std::size_t find_marked(std::string_view text, Mark mark) {
  std::size_t at = 0;
  if constexpr (std::endian::native == std::endian::little) {
    while (text.size() >= 8 && at < text.size()) {
      at = std::min(at, text.size() - 8);  // the last word overlaps the one before
      std::uint64_t word = 0;
      std::memcpy(&word, text.data() + at, sizeof word);
      if (mark(word) != 0) return at + static_cast<std::size_t>(std::countr_zero(mark(word))) / 8;
      at += 8;
    }
  }
  while (at < text.size() && (mark(static_cast<unsigned char>(text[at])) & 0x80U) == 0) ++at;
  return at;
}

inline std::size_t find_non_ascii(std::string_view text) {
  return find_marked(text, [](std::uint64_t word) { return word & top_bits; });
}

/// Of a byte below the space.
inline std::size_t find_c0_control(std::string_view text) {
  return find_marked(
      text, [](std::uint64_t word) { return (word - ' ' * each_byte) & ~word & top_bits; });
}

}  // namespace urlward::text
