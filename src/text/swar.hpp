// SWAR searches, which treat a 64-bit word as a vector of eight bytes.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>
#include <utility>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

namespace urlward::text {

inline constexpr std::uint64_t each_byte = 0x0101010101010101U;
inline constexpr std::uint64_t top_bits = 0x80 * each_byte;

/// Loads eight bytes in little-endian order.
inline std::uint64_t word_at(std::string_view text, std::size_t at) {
  std::uint64_t word = 0;
  std::memcpy(&word, text.data() + at, sizeof word);
  return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

/// Loads eight bytes like `word_at`, with zeros for those past the end.
inline std::uint64_t padded_word_at(std::string_view text, std::size_t at) {
  if (text.size() < 8) {
    std::uint64_t word = 0;
    for (std::size_t i = text.size(); i > at; --i)
      word = word << 8U | static_cast<unsigned char>(text[i - 1]);
    return word;
  }
  const std::size_t start = std::min(at, text.size() - 8);
  const std::size_t half = 4 * std::min<std::size_t>(at - start, 8);
  return word_at(text, start) >> half >> half;
}

/// Sets the top bit of each byte that equals `byte`.
constexpr std::uint64_t mark_equal(std::uint64_t word, char byte) {
  word ^= static_cast<unsigned char>(byte) * each_byte;
  return ~(((word & ~top_bits) + ~top_bits) | word) & top_bits;
}

/// Packs the given bit of each of the eight bytes into the low eight bits.
constexpr std::uint64_t gather(std::uint64_t word, unsigned bit) {
  return ((word >> bit) & each_byte) * 0x0102040810204080U >> 56U;
}

/// Returns a bit for each byte of the two words that equals `byte`.
inline std::uint64_t positions_of(char byte, std::uint64_t first, std::uint64_t second) {
#ifdef __SSE2__
  const __m128i both =
      _mm_set_epi64x(static_cast<long long>(second), static_cast<long long>(first));
  return static_cast<std::uint32_t>(_mm_movemask_epi8(_mm_cmpeq_epi8(both, _mm_set1_epi8(byte))));
#else
  return gather(mark_equal(first, byte), 7) | gather(mark_equal(second, byte), 7) << 8U;
#endif
}

/// Returns a bit for each byte that equals `byte`, which is not zero, in a text of up to 64 bytes.
inline std::uint64_t positions_of(char byte, std::string_view text) {
  if (text.size() < 8) return positions_of(byte, padded_word_at(text, 0), 0);
  const auto sixteen_from = [&](std::size_t start) {
    const std::size_t first = std::min(start, text.size() - 8);
    const std::size_t second = std::min(start + 8, text.size() - 8);
    const std::uint64_t found = positions_of(byte, word_at(text, first), word_at(text, second));
    return (found & 0xFFU) << first | (found >> 8U) << second;
  };
  // Reading a short text's end again costs less than a mispredicted branch.
  const std::uint64_t front = sixteen_from(0) | sixteen_from(16);
  return text.size() <= 32 ? front : front | sixteen_from(32) | sixteen_from(48);
}

/// Returns whether `byte` occurs twice in a row.
inline bool has_double(char byte, std::string_view text) {
  if (text.size() > 64) {
    const std::array pair{byte, byte};
    return text.find(pair.data(), 0, pair.size()) != std::string_view::npos;
  }
  const std::uint64_t positions = positions_of(byte, text);
  return (positions & positions >> 1U) != 0;
}

/// Returns whether the test passes at any place. It gets `Width` vectors of signed bytes, each one
/// byte further on than the one before. A text that is shorter than a vector is padded with "a".
template <std::size_t Width = 1, class Test>
[[gnu::always_inline]] inline bool passes_anywhere(std::string_view text, const Test& test) {
  using block [[gnu::vector_size(16)]] = signed char;
  using halves [[gnu::vector_size(16)]] = std::uint64_t;
  std::array<char, sizeof(block) + Width - 1> padded;
  if (text.size() < padded.size()) {
    padded.fill('a');
    std::ranges::copy(text, padded.begin());
    text = {padded.data(), padded.size()};
  }
  const auto test_at = [&]<std::size_t... Step>(std::size_t at, std::index_sequence<Step...>) {
    const auto load = [](const char* start) {
      block bytes;
      std::memcpy(&bytes, start, sizeof bytes);
      return bytes;
    };
    return std::bit_cast<halves>(test(load(text.data() + at + Step)...));
  };
  const std::size_t last = text.size() - padded.size();
  halves found{};
  // Most URLs take one round. Reading the end again costs less than a mispredicted branch.
  for (std::size_t at = 0; at < last + sizeof(block); at += 4 * sizeof(block)) {
#pragma GCC unroll 4
    for (std::size_t i = 0; i < 4; ++i)
      found |= test_at(std::min(at + i * sizeof(block), last), std::make_index_sequence<Width>{});
  }
  return (found[0] | found[1]) != 0;
}

/// Returns whether one of the bytes occurs. None may be "a".
template <char... Bytes>
bool has_any(std::string_view text) {
  return passes_anywhere(text, [](auto bytes) { return ((bytes == Bytes) | ...); });
}

/// Returns the index of the first byte that `mark` marks, or the text's size. `mark` sets top bits
/// in a word, and only the lowest of them needs to be right.
template <class Mark>
[[gnu::always_inline]] inline std::size_t find_marked(std::string_view text, Mark mark) {
  std::size_t at = 0;
  while (text.size() >= 8 && at < text.size()) {
    at = std::min(at, text.size() - 8);  // the last word overlaps the one before
    const std::uint64_t marks = mark(word_at(text, at));
    if (marks != 0) return at + static_cast<std::size_t>(std::countr_zero(marks)) / 8;
    at += 8;
  }
  while (at < text.size() && (mark(static_cast<unsigned char>(text[at])) & 0x80U) == 0) ++at;
  return at;
}

inline std::size_t find_non_ascii(std::string_view text) {
  return find_marked(text, [](std::uint64_t word) { return word & top_bits; });
}

/// Whether every byte is ASCII, and above the space.
inline bool is_visible_ascii(std::string_view text) {
  return find_marked(text, [](std::uint64_t word) {
           return ((word - '!' * each_byte) | word) & top_bits;
         }) == text.size();
}

/// Returns the index of the first byte below the space, or the text's size.
inline std::size_t find_c0_control(std::string_view text) {
  return find_marked(
      text, [](std::uint64_t word) { return (word - ' ' * each_byte) & ~word & top_bits; });
}

/// Returns the first place at or after `at` where three bytes in a row pass the test, or else the
/// text's size. The test gets vectors of signed bytes.
template <class Test>
std::size_t find_three_bytes(std::string_view text, std::size_t at, const Test& passes) {
  using vector = signed char __attribute__((vector_size(16)));
  constexpr std::size_t size = sizeof(vector);
  const auto first_at = [&](const char* start) -> std::size_t {
    std::array<vector, 3> bytes{};
    for (std::size_t i = 0; i < 3; ++i) std::memcpy(&bytes[i], start + i, size);
    const auto marks = std::bit_cast<std::array<char, size>>(passes(bytes[0], bytes[1], bytes[2]));
    const std::uint64_t low = word_at({marks.data(), size}, 0);
    const std::uint64_t high = word_at({marks.data(), size}, 8);
    if ((low | high) == 0) [[likely]]
      return size;
    return static_cast<std::size_t>(low != 0 ? std::countr_zero(low)
                                             : 64 + std::countr_zero(high)) /
           8;
  };
  for (; at + size + 2 <= text.size(); at += size) {
    if (const std::size_t found = first_at(&text[at]); found != size) return at + found;
  }
  if (at + 2 >= text.size()) return text.size();
  std::array<char, size + 2> padded{};
  std::memcpy(padded.data(), &text[at], text.size() - at);
  at += first_at(padded.data());
  return at + 2 < text.size() ? at : text.size();
}

/// Returns the offset of the next "://", or else the text's size.
inline std::size_t find_scheme_end(std::string_view text, std::size_t at) {
  return find_three_bytes(text, at, [](auto first, auto second, auto third) {
    return (first == ':') & (second == '/') & (third == '/');
  });
}

}  // namespace urlward::text
