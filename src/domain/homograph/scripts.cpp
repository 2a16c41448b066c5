#include "domain/homograph/label_checks.hpp"

#include <algorithm>
#include <array>

#include "text/split.hpp"
#include "text/unicode.hpp"

namespace urlward::domain {
namespace {

using text::script_set;

// This model-labelled table gives, for each script with Latin confusables, the country codes where
// it is in everyday use.
constexpr auto homes = std::to_array<std::pair<UScriptCode, std::string_view>>({
    {USCRIPT_CYRILLIC, "ba bg by kg kz me mk mn rs ru su tj ua uz"},
    {USCRIPT_GREEK, "cy gr"},
    {USCRIPT_ARMENIAN, "am"},
    {USCRIPT_GEORGIAN, "ge"},
    {USCRIPT_HEBREW, "il"},
    {USCRIPT_ARABIC, "ae af bh dz eg iq ir jo kw lb ly ma om pk ps qa sa sd sy tn ye"},
    {USCRIPT_THAI, "th"},
    {USCRIPT_LAO, "la"},
    {USCRIPT_MYANMAR, "mm"},
    {USCRIPT_ETHIOPIC, "er et"},
    {USCRIPT_DEVANAGARI, "in np"},
    {USCRIPT_BENGALI, "bd in"},
    {USCRIPT_TAMIL, "in lk sg"},
    {USCRIPT_HAN, "cn hk jp kr mo sg tw"},
});

bool is_latin(const glyph& each) { return each.facts->scripts().contains(USCRIPT_LATIN); }

/// Whether the character belongs to a script other than Latin.
bool is_foreign(const glyph& each) { return !is_latin(each); }

script_set scripts_of(const label& name, bool without_latin) {
  script_set shared;
  for (const glyph& each : name.glyphs) {
    if (!without_latin || is_foreign(each)) shared = shared & each.facts->scripts();
  }
  return shared;
}

/// Picks a character of the rarer script and one of the commoner, to name in the message.
clash name_clash(const label& name) {
  script_set shared;
  const auto first = std::ranges::find_if(name.glyphs, [&](const glyph& each) {
    shared = shared & each.facts->scripts();
    return shared.is_empty();
  });
  const auto differs = [&](const glyph& each) {
    return (each.facts->scripts() & first->facts->scripts()).is_empty();
  };
  const auto found = std::ranges::find_if(name.glyphs, differs);
  const char32_t other = (found == name.glyphs.end() ? name.glyphs.front() : *found).value;
  const auto letters =
      std::ranges::count_if(name.glyphs, [](const glyph& each) { return each.is(text::letter); });
  if (2 * std::ranges::count_if(name.glyphs, differs) >= letters) return {first->value, other};
  return {other, first->value};
}

/// Returns whether a reader can tell that a run of another script, among Latin, is a word of its
/// own.
bool stands_apart(std::span<const glyph> run, bool touches_latin, bool east_asian) {
  const auto looks_foreign = [&](const glyph& each) {
    return !each.is(touches_latin ? text::looks_ascii : text::confusable);
  };
  if (std::ranges::none_of(run, looks_foreign)) return false;
  return east_asian || (run.size() > 1 && !(touches_latin && run.front().is(text::cased)));
}

bool is_east_asian(const script_set& scripts) {
  return scripts.contains(USCRIPT_JAPANESE) || scripts.contains(USCRIPT_KOREAN) ||
         scripts.contains(USCRIPT_HAN_WITH_BOPOMOFO);
}

bool is_at_home(const script_set& scripts, const label& top_level) {
  if (top_level.international) return !(scripts & scripts_of(top_level, false)).is_empty();
  return std::ranges::any_of(homes, [&](const auto& home) {
    return scripts.contains(static_cast<unsigned>(home.first)) && top_level.ascii.size() == 2 &&
           home.second.find(top_level.ascii) != text::npos;
  });
}

}  // namespace

std::optional<clash> find_mixed_scripts(const label& name) {
  if (!scripts_of(name, false).is_empty()) return std::nullopt;
  const script_set foreign = scripts_of(name, true);
  const bool east_asian = is_east_asian(foreign);
  if (foreign.is_empty() || (!east_asian && (name.some & text::latin) != 0))
    return name_clash(name);
  const std::span<const glyph> all = name.glyphs;
  for (auto start = std::ranges::find_if(all, is_foreign); start != all.end();) {
    const auto end = std::find_if(start, all.end(), is_latin);
    const bool touches_latin =
        (start != all.begin() && (start - 1)->is(text::latin | text::mark)) ||
        (end != all.end() && end->is(text::latin | text::mark));
    // Beside a digit or a hyphen, one ideograph is ordinary whatever its shape.
    if ((touches_latin || !east_asian) && !stands_apart({start, end}, touches_latin, east_asian)) {
      return name_clash(name);
    }
    start = std::find_if(end, all.end(), is_foreign);
  }
  return std::nullopt;
}

std::optional<clash> find_mixed_digits(const label& name) {
  if ((name.some & text::decimal_digit) == 0) return std::nullopt;
  const auto zero_of = [](char32_t digit) {
    return digit - static_cast<char32_t>(u_charDigitValue(static_cast<UChar32>(digit)));
  };
  std::optional<char32_t> first;
  for (const glyph& each : name.glyphs) {
    if (!each.is(text::decimal_digit)) continue;
    if (!first) first = each.value;
    if (zero_of(each.value) != zero_of(*first)) return clash{each.value, *first};
  }
  return std::nullopt;
}

bool is_under_own_suffix(const label& name, const label& top_level) {
  const script_set scripts = scripts_of(name, false);
  return !scripts.contains(USCRIPT_LATIN) && is_at_home(scripts, top_level);
}

bool is_japanese_or_korean(const glyph& character) {
  const script_set& scripts = character.facts->scripts();
  return !scripts.is_all() &&
         (scripts.contains(USCRIPT_JAPANESE) || scripts.contains(USCRIPT_KOREAN));
}

bool imitates_latin(const label& name, std::span<const label> parents) {
  if (!name.international || (name.all & text::confusable) == 0 || parents.empty()) return false;
  const script_set scripts = scripts_of(name, false);
  if (scripts.is_empty() || scripts.contains(USCRIPT_LATIN)) return false;
  // The registrable name's label decides, and it may be any of the last few.
  return !is_at_home(scripts, parents.back()) &&
         std::ranges::none_of(parents.last(std::min<std::size_t>(parents.size(), 3)),
                              [&](const label& each) {
                                return each.international && (each.all & text::confusable) == 0 &&
                                       is_at_home(scripts, each);
                              });
}

}  // namespace urlward::domain
