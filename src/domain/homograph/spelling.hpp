// Whether the marks on a label's Latin letters are those of a language, or a disguise of ASCII.
#pragma once

#include <optional>
#include <string>

#include "domain/homograph/protected_names.hpp"
#include "domain/homograph/unicode_name.hpp"

namespace urlward::domain {

struct unlikely_word {
  std::span<const glyph> glyphs;
  /// This is the ASCII that it passes for.
  std::string plain;
};

/// Finds a word that is far likelier as disguised ASCII than in any language.
std::optional<unlikely_word> find_unlikely_word(const label& name, const label& top_level,
                                                const protected_names& names);

enum class languages : std::uint8_t { of_suffix, all };

/// Whether a label that is a popular name with marks is also a word of one of those languages. Only
/// a list can tell that: "amazón" is spelled like a Spanish word, and is none.
bool is_native_word(std::string_view word, const label& top_level, languages among);

}  // namespace urlward::domain
