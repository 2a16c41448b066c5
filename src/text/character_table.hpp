// What the checks on international names need to know about a character, in one look-up. The table
// is derived from ICU's data and corpus/glyphs at build time (tools/generate/character_table.cpp),
// since asking ICU would take several calls a character, and opening its spoof checker takes
// milliseconds.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace urlward::text {

enum trait : std::uint16_t {
  /// It is valid under UTS 46 in any context, and no way of mapping a name changes it.
  stable = 1U << 0U,
  letter = 1U << 1U,
  mark = 1U << 2U,
  decimal_digit = 1U << 3U,
  right_to_left = 1U << 4U,
  latin = 1U << 5U,
  /// Its script has capitals. Letters of such scripts often look like Latin ones.
  cased = 1U << 6U,
  /// It is in the identifier profile of UTS 39.
  recommended = 1U << 7U,
  emoji = 1U << 8U,
  /// Unicode's data takes it for ASCII, or some font draws it nearly as ASCII is drawn.
  looks_ascii = 1U << 9U,
  /// UTS 39 lists it as a confusable of ASCII letters.
  confusable = 1U << 10U,
  /// It is an accent, or a Latin letter outside ASCII that some language uses.
  accented = 1U << 11U,
  looks_like_delimiter = 1U << 12U,
  /// It is a Han character or a Hangul syllable, and so says about as much as two letters.
  ideograph = 1U << 13U,
  has_prototype = 1U << 14U,
};

/// Scripts as UTS 39 augments them: Han is also Japanese, Korean and Han with Bopomofo, and a
/// character that is common to all scripts has them all.
class script_set {
 public:
  using words = std::array<std::uint64_t, 4>;

  constexpr script_set() = default;
  constexpr explicit script_set(words bits) : bits_(bits) {}

  constexpr script_set operator&(const script_set& other) const {
    script_set both;
    for (std::size_t i = 0; i < bits_.size(); ++i) both.bits_[i] = bits_[i] & other.bits_[i];
    return both;
  }
  [[nodiscard]] constexpr bool is_empty() const {
    return (bits_[0] | bits_[1] | bits_[2] | bits_[3]) == 0;
  }
  [[nodiscard]] constexpr bool is_all() const {
    return (bits_[0] & bits_[1] & bits_[2] & bits_[3]) == all;
  }
  /// `script` is a `UScriptCode`.
  [[nodiscard]] constexpr bool contains(unsigned script) const {
    return ((bits_[script / 64] >> (script % 64)) & 1U) != 0;
  }

 private:
  static constexpr std::uint64_t all = ~std::uint64_t{0};

  words bits_{all, all, all, all};
};

struct character_facts {
  std::uint16_t traits;
  std::uint16_t scripts_index;
  std::uint16_t first_reading;
  std::uint8_t reading_count;
  std::uint8_t combining_class;
  /// This is the one of `/ \ ? # @ : .` that it looks like, or 0.
  char delimiter;
  std::uint8_t prototype_size;
  std::uint16_t prototype_start;

  /// Returns whether it has any of the traits in `mask`.
  [[nodiscard]] bool is(unsigned mask) const { return (traits & mask) != 0; }

  [[nodiscard]] const script_set& scripts() const;

  /// Returns ASCII that it can be mistaken for, likeliest first: "ss" and then "b" for "ß". An
  /// accent reads as nothing. A character that is only similar to ASCII has readings too, but not
  /// the trait `looks_ascii`. `index` is below `reading_count`.
  [[nodiscard]] std::string_view reading(std::size_t index = 0) const;

  /// Returns the text that stands for it and for its confusables and variants, in any script. It
  /// needs the trait `has_prototype`; any other character stands for itself.
  [[nodiscard]] std::string_view prototype() const;
};

const character_facts& facts_of(char32_t c);

/// Returns whether two letters of one script other than Latin differ only slightly, as in a dot or
/// the length of a stroke.
bool are_near_glyphs(char32_t one, char32_t other);

}  // namespace urlward::text
