// Skeletons (UTS 39): labels that look alike have equal skeletons.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "domain/homograph/unicode_name.hpp"

namespace urlward::domain {

/// A weak likeness counts only for a label of at least this many letters. A shorter label would
/// match one of the thousands of popular names by chance.
inline constexpr std::size_t shortest_distinctive_stem = 5;

/// DNS allows 63 bytes in a label. A longer label cannot be resolved, so it needs no skeleton.
inline constexpr std::size_t longest_label = 63;

/// Returns what a byte becomes in a skeleton, or empty text if it stays as it is.
constexpr std::string_view ascii_prototype(char c) {
  switch (c) {
    case 'i':
    case '1': return "l";
    case '0': return "o";
    case 'd': return "cl";
    case 'm': return "rn";
    case 'w': return "vv";
    default: return {};
  }
}

/// A byte's weight is the sum of its prototype's weights, so "m" and "rn" weigh the same.
inline constexpr auto skeleton_weights = [] {
  const auto weight = [](char c) {
    const std::uint32_t spread = static_cast<unsigned char>(c) * 0x9E3779B1U;
    return (spread ^ spread >> 15U) * 0x85EBCA6BU;
  };
  std::array<std::uint32_t, 256> all{};
  for (std::size_t byte = 0; byte < all.size(); ++byte) {
    const std::string_view prototype = ascii_prototype(static_cast<char>(byte));
    if (prototype.empty()) all[byte] = weight(static_cast<char>(byte));
    for (const char c : prototype) all[byte] += weight(c);
  }
  return all;
}();

/// A text has the same checksum as its skeleton. That of a variant follows by adding and
/// subtracting, so an index can rule out most variants before they are spelled.
constexpr std::uint32_t checksum_of(std::string_view text) {
  std::uint32_t sum = 0;
  for (const char c : text) sum += skeleton_weights[static_cast<unsigned char>(c)];
  return sum;
}

struct skeleton_visitor {
  /// A skeleton is visited only if its checksum passes this.
  std::function<bool(std::uint32_t)> may_match;
  std::function<void(std::string_view)> visit;
};

void append_skeleton(std::string& out, std::string_view ascii);
/// Appends the character's prototype, which is ASCII if Unicode's data takes it for ASCII.
void append_skeleton(std::string& out, const glyph& character);
void append_skeleton(std::string& out, const label& name);

/// A character and the ASCII that it is taken for.
struct assumed_reading {
  char32_t character = 0;
  std::string_view text{};
};

/// Returns the checksum of a label under its likeliest reading, of which each other character must
/// have one.
std::uint32_t checksum_of(const label& name, assumed_reading fixed);

/// Visits the skeletons of a label that is read as ASCII throughout, likeliest first, and at most
/// `most` of them. Up to two characters get another reading than their likeliest. Every character
/// but that of `fixed` must have a reading.
void for_each_ascii_skeleton(const label& name, std::size_t most, assumed_reading fixed,
                             const skeleton_visitor& visitor);

/// Spells a label without accents and variants, such as "muller" for "müller". A letter of another
/// script than Latin stays one code point.
std::u32string plain_spelling(std::string_view ascii_label);

/// Counts the letters of a spelling, with an ideograph as two.
std::size_t count_letters(std::u32string_view spelling);

/// Visits the skeletons that differ by a near glyph, such as "c" for "e". The swap is made in one
/// place, in a doubled letter, or throughout.
void for_each_near_glyph_swap(std::string_view skeleton, const skeleton_visitor& visitor);

}  // namespace urlward::domain
