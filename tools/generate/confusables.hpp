// What a character looks like, derived from Unicode's data through ICU, and from its glyphs.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include <unicode/uspoof.h>
#include <unicode/utrans.h>

#include "glyph_tables.hpp"

namespace urlward::generate {

class confusables {
 public:
  confusables(std::map<char32_t, ascii_likeness> glyphs, std::map<char32_t, char32_t> han_variants);
  confusables(const confusables&) = delete;
  confusables& operator=(const confusables&) = delete;
  ~confusables();

  /// Whether UTS 39 takes the character for ASCII letters, "O" and "l" among them.
  [[nodiscard]] bool is_confusable(char32_t c) const;

  /// Whether a reader passes over it, as over an accent or an apostrophe.
  [[nodiscard]] bool is_overlooked(char32_t c) const;

  /// The ASCII letters, digits or hyphen that it can be taken for, likeliest first.
  [[nodiscard]] std::vector<std::string> readings(char32_t c) const;

  /// Whether it has a reading that is more than similar.
  [[nodiscard]] bool looks_ascii(char32_t c) const;

  /// The text that stands for it, its confusables and its variants.
  [[nodiscard]] std::string prototype(char32_t c, int depth = 3) const;

  /// The URL delimiter that it imitates, or 0.
  [[nodiscard]] char delimiter(char32_t c) const;

 private:
  [[nodiscard]] std::string skeleton(const std::string& text) const;
  [[nodiscard]] std::string latin_to_ascii(const std::string& text) const;
  [[nodiscard]] std::vector<std::string> candidates(char32_t c) const;
  [[nodiscard]] std::vector<std::string> unicode_readings(char32_t c) const;
  [[nodiscard]] char32_t main_variant(char32_t c) const;
  void add_readings(std::vector<std::string>& found, char32_t c, int depth) const;

  std::map<char32_t, ascii_likeness> glyphs_;
  std::map<char32_t, char32_t> han_variants_;
  std::multimap<std::string, std::string> sources_;  // from a mapping to what is mapped to it
  USpoofChecker* checker_;
  UTransliterator* latin_ascii_;
};

}  // namespace urlward::generate
