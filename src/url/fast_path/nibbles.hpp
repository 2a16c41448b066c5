// Byte sets as tables for a shuffle instruction. A byte is a member if the entries for its low and
// its high four bits share a bit.
#pragma once

#include <array>
#include <cstdint>

#include "url/fast_path/algorithm.hpp"

namespace urlward::fast_path {

using nibble_table = std::array<std::uint8_t, 16>;

inline constexpr nibble_table high_nibbles = {1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0};

/// The set must have only ASCII bytes.
constexpr nibble_table low_nibbles(const text::byte_set& set) {
  nibble_table table{};
  for (unsigned byte = 0; byte < 0x80; ++byte) {
    if (set.contains(static_cast<char>(byte))) table[byte % 16] |= high_nibbles[byte / 16];
  }
  return table;
}

inline constexpr nibble_table host_nibbles = low_nibbles(text::dns_bytes);
template <standard Standard>
// NOLINTNEXTLINE(*-c-style-cast): a false alarm on the template's parameter
inline constexpr nibble_table unmarked_nibbles = low_nibbles(unmarked_bytes<Standard>);

}  // namespace urlward::fast_path
