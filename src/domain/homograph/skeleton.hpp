// Skeletons (UTS 39): labels that look alike have equal skeletons.
#pragma once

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

void append_skeleton(std::string& out, std::string_view ascii);
/// Appends the character's prototype, which is ASCII if Unicode's data takes it for ASCII.
void append_skeleton(std::string& out, const glyph& character);
void append_skeleton(std::string& out, const label& name);

/// A character and the ASCII that it is taken for.
struct assumed_reading {
  char32_t character = 0;
  std::string_view text{};
};

/// Visits the skeletons of a label that is read as ASCII throughout, likeliest first, and at most
/// `most` of them. Up to two characters get another reading than their likeliest. Every character
/// but that of `fixed` must have a reading.
void for_each_ascii_skeleton(const label& name, std::size_t most, assumed_reading fixed,
                             const std::function<void(std::string_view)>& visit);

/// Spells a label without accents and variants, such as "muller" for "müller". A letter of another
/// script than Latin stays one code point.
std::u32string plain_spelling(std::string_view ascii_label);

/// Counts the letters of a spelling, with an ideograph as two.
std::size_t count_letters(std::u32string_view spelling);

/// Visits the skeletons that differ by a near glyph, such as "c" for "e". The swap is made in one
/// place, in a doubled letter, or throughout.
void for_each_near_glyph_swap(std::string_view skeleton,
                              const std::function<void(std::string_view)>& visit);

}  // namespace urlward::domain
