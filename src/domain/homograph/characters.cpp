#include "domain/homograph/label_checks.hpp"

#include <algorithm>
#include <string>

#include "domain/names.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::domain {
namespace {

bool is_own_script(const glyph& neighbour, const glyph& suspect) {
  const text::script_set& scripts = neighbour.facts->scripts();
  return !neighbour.is_ascii() && !neighbour.is(text::looks_like_delimiter) && !scripts.is_all() &&
         !(scripts & suspect.facts->scripts()).is_empty();
}

bool follows_familiar_suffix(std::span<const glyph> before) {
  std::string start;
  for (const glyph& each : before.first(std::min<std::size_t>(before.size(), 5))) {
    text::append_utf8(start, each.value);
  }
  return is_familiar_suffix(start);
}

bool is_at_home(std::span<const glyph> glyphs, std::size_t at) {
  constexpr char32_t middle_dot = 0x00B7;
  const glyph& suspect = glyphs[at];
  const glyph& before = glyphs[at == 0 ? at : at - 1];
  const glyph& after = glyphs[at + 1 == glyphs.size() ? at : at + 1];
  if (suspect.value == middle_dot) return before.value == 'l' && after.value == 'l';  // Catalan
  if (!suspect.is(text::recommended) || suspect.facts->scripts().is_all()) return false;
  // After a familiar suffix, as in "example.comノート", even a letter of its own script reads as a
  // slash.
  if (follows_familiar_suffix(glyphs.first(at))) return false;
  return is_own_script(before, suspect) || is_own_script(after, suspect);
}

bool hides_a_dot(char32_t base) {
  const text::character_facts& facts = text::facts_of(base);
  return facts.is(text::confusable) && facts.reading().find_first_of("ijl1") == 0;
}

std::optional<oddity> find_hidden_mark(const label& name) {
  constexpr char32_t dot_above = 0x0307;
  constexpr int above = 230;
  // An accent may be repeated inside a composed letter.
  const bool has_accent = std::ranges::any_of(name.glyphs, [](const glyph& each) {
    return each.is(text::mark) && each.is(text::accented);
  });
  const std::u32string decomposed = has_accent ? text::to_utf32(text::to_nfd(name.utf8())) : U"";
  const std::u32string_view points = has_accent ? decomposed : name.points;
  std::size_t base = 0;
  for (std::size_t at = 1; at < points.size(); ++at) {
    const char32_t c = points[at];
    if (!text::facts_of(c).is(text::mark)) {
      base = at;
    } else if (points.find(c, base) < at) {
      return oddity{c, "is repeated, which may not show"};
    } else if (c == dot_above && hides_a_dot(points[base])) {
      return oddity{c, "is hidden by the letter under it"};
    } else if ((points[base] == U'ı' || points[base] == U'ȷ') &&
               text::facts_of(c).combining_class == above) {
      return oddity{c, "hides that the letter under it has no dot"};
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<glyph> find_fake_delimiter(const label& name) {
  if ((name.some & text::looks_like_delimiter) == 0) return std::nullopt;
  for (std::size_t at = 0; at < name.glyphs.size(); ++at) {
    const glyph& each = name.glyphs[at];
    if (each.is(text::looks_like_delimiter) && !is_at_home(name.glyphs, at)) return each;
  }
  return std::nullopt;
}

std::optional<oddity> find_unusual_character(const label& name) {
  if ((name.all & text::recommended) == 0 || (name.all & (text::letter | text::mark)) == 0) {
    for (const glyph& each : name.glyphs) {
      if (each.is_ascii() || each.is(text::emoji)) continue;
      if (each.is(text::letter | text::mark | text::decimal_digit)) {
        if (!each.is(text::recommended))
          return oddity{each.value, "is not in the UTS 39 profile for identifiers"};
      } else if (!each.is(text::recommended) && text::in_category(each.value, U_GC_P_MASK)) {
        return oddity{each.value,
                      "is punctuation that is not in the UTS 39 profile for identifiers"};
      } else if (each.is(text::looks_ascii) && !each.facts->reading().empty()) {
        return oddity{each.value, "is a sign that looks like a letter, a digit or a hyphen"};
      }
    }
  }
  return (name.some & text::mark) == 0 ? std::nullopt : find_hidden_mark(name);
}

}  // namespace urlward::domain
