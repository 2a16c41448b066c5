// The checks of UTS 39 on one label, with the exceptions that real names need. They are defined in
// characters.cpp and scripts.cpp.
#pragma once

#include <optional>
#include <string_view>

#include "domain/homograph/unicode_name.hpp"

namespace urlward::domain {

/// Finds a character that looks like a delimiter, unless it is a letter among its own script.
std::optional<glyph> find_fake_delimiter(const label& name);

struct oddity {
  char32_t character;
  /// Continues a sentence that starts with the character's name.
  std::string_view reason;
};

/// Finds a letter outside the identifier profile of UTS 39, or a mark that cannot be seen.
std::optional<oddity> find_unusual_character(const label& name);

/// Two characters that do not belong in one label.
struct clash {
  char32_t stranger;
  char32_t other;
};

/// Finds scripts mixed in a way that could mislead. Whole Latin words beside whole words in one
/// other script are common and honest; a Han stroke that poses as a Latin letter is not.
std::optional<clash> find_mixed_scripts(const label& name);

std::optional<clash> find_mixed_digits(const label& name);

/// Whether the label is in a script other than Latin, and the top-level domain is in that script or
/// belongs to a country that uses it.
bool is_under_own_suffix(const label& name, const label& top_level);

/// Whether the character is Han, kana or Hangul, which honest names put right beside Latin letters.
bool is_japanese_or_korean(const glyph& character);

/// Whether the label is a whole-script confusable of Latin, under parent labels that give no reason
/// to expect its script.
bool imitates_latin(const label& name, std::span<const label> parents);

}  // namespace urlward::domain
