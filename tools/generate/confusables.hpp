// What a character looks like, derived from Unicode's data through ICU.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <unicode/uspoof.h>
#include <unicode/utrans.h>

namespace urlward::generate {

class confusables {
 public:
  confusables();
  confusables(const confusables&) = delete;
  confusables& operator=(const confusables&) = delete;
  ~confusables();

  /// Whether UTS 39 takes the character for ASCII letters, "O" and "l" among them.
  [[nodiscard]] bool is_confusable(char32_t c) const;

  /// Whether a reader passes over it, as over an accent or an apostrophe.
  [[nodiscard]] bool is_overlooked(char32_t c) const;

  /// The ASCII letters, digits or hyphen that it can be taken for, likeliest first.
  [[nodiscard]] std::vector<std::string> readings(char32_t c) const;

  /// The one other character that UTS 39 takes it for, or 0.
  [[nodiscard]] char32_t prototype(char32_t c) const;

  /// The URL delimiter that it imitates, or 0.
  [[nodiscard]] char delimiter(char32_t c) const;

 private:
  [[nodiscard]] std::string skeleton(const std::string& text) const;
  [[nodiscard]] std::string latin_to_ascii(const std::string& text) const;
  [[nodiscard]] std::vector<std::string> candidates(char32_t c) const;
  void add_readings(std::vector<std::string>& found, char32_t c, int depth) const;

  std::multimap<std::string, std::string> sources_;  // from a mapping to what is mapped to it
  USpoofChecker* checker_;
  UTransliterator* latin_ascii_;
};

}  // namespace urlward::generate
