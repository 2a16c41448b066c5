// A word has two explanations: it belongs to a language, or somebody put marks on an ASCII word.
// Each has a cost under its model of letters, and the two are compared.
#include "domain/homograph/spelling.hpp"

#include <algorithm>
#include <vector>

#include "domain/homograph/letter_model.hpp"
#include "domain/homograph/skeleton.hpp"
#include "domain/homograph/targets.hpp"
#include "domain/names.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward::domain {
namespace {

/// The models say little about a shorter word.
constexpr std::size_t shortest_word = 3;

// These were fitted on real phishing hosts and honest words; docs/international-names.md has the
// rates on other ones.
constexpr int cost_of_mark = 10;
constexpr int cost_of_joint = 2 * nat;
constexpr int cost_of_english_part = 10;
constexpr int bonus_at_home = 5 * nat;
constexpr auto cost_of_use = std::to_array({0, nat, 4 * nat});
/// A word is reported only if a disguise is this much likelier, which is about 30 times.
constexpr int margin_of_word = 14;
/// A phrase without English often holds a foreign name, and has several chances to be unlikely.
constexpr int margin_of_phrase = margin_of_word + (2 * nat);
/// Few honest names have accents under a suffix such as "xyz" or "io", and many disguises do.
constexpr int hint_of_suffix = 3 * nat;
constexpr int hint_of_english = 4 * nat;

struct word {
  std::string written;
  std::string plain;
  std::vector<letter> letters;
  std::vector<letter> plain_letters;
  std::vector<letter> marks;

  [[nodiscard]] int cost_as_disguise() const {
    // Brands are less regular than words, so a fifth of the model gives way to a flat cost.
    const int as_ascii =
        ((8 * ascii_letters().cost_of(plain_letters)) + (34 * static_cast<int>(letters.size()))) /
        10;
    return as_ascii + (cost_of_mark * static_cast<int>(marks.size()));
  }
};

/// Returns nothing for a word without marks, or with a letter that passes for no ASCII.
std::optional<word> read_word(std::span<const glyph> glyphs) {
  if (glyphs.size() < shortest_word || std::ranges::all_of(glyphs, &glyph::is_ascii))
    return std::nullopt;
  word read;
  read.letters.reserve(glyphs.size());
  for (const glyph& each : glyphs) {
    read.letters.push_back(letter_of(each.value));
    text::append_utf8(read.written, each.value);
    if (each.is_ascii()) {
      read.plain += static_cast<char>(each.value);
    } else if (each.facts->reading_count != 0) {
      read.plain += each.facts->reading();
      read.marks.push_back(read.letters.back());
    } else {
      return std::nullopt;
    }
  }
  read.plain_letters.reserve(read.plain.size());
  for (const char c : read.plain) read.plain_letters.push_back(letter_of(static_cast<char32_t>(c)));
  return read;
}

/// Whether the letters cost no more than `budget` as words that are run together, of which some may
/// be English. The search keeps the two best paths in the language, and the best in English.
bool fits(std::span<const letter> letters, const letter_model& model, int budget) {
  const letter_model& english = ascii_letters();
  std::array native{model.start_word(0), model.start_word(budget + 1)};
  letter_model::path foreign = english.start_word(cost_of_english_part);
  const auto cost_of_ending = [&] {
    return std::min(
        {model.end_word(native[0]), model.end_word(native[1]), english.end_word(foreign)});
  };
  for (std::size_t at = 0; at < letters.size(); ++at) {
    if (std::min({native[0].cost, native[1].cost, foreign.cost}) > budget) return false;
    const bool may_join = at >= 2 && at + 2 <= letters.size();
    const int joint = may_join ? cost_of_ending() + cost_of_joint : budget + 1;
    for (letter_model::path& each : native) each = model.extend(each, letters[at]);
    foreign = english.extend(foreign, letters[at]);
    if (joint > budget) continue;
    const auto keep_cheaper = [](letter_model::path& kept, const letter_model::path& other) {
      if (other.cost < kept.cost) kept = other;
    };
    keep_cheaper(native[native[0].cost > native[1].cost ? 0 : 1],
                 model.extend(model.start_word(joint), letters[at]));
    keep_cheaper(foreign,
                 english.extend(english.start_word(joint + cost_of_english_part), letters[at]));
  }
  return cost_of_ending() <= budget;
}

/// Whether a language that has one of the word's marks explains it about as well as a disguise
/// does. `test` says whether letters fit a model within a budget.
template <class Test>
bool is_plausible(const word& read, const label& top_level, int margin, const Test& test) {
  const int limit = read.cost_as_disguise() + margin;
  return std::ranges::any_of(latin_languages(), [&](const language& each) {
    if (std::ranges::none_of(read.marks, [&](letter mark) { return each.model.has(mark); }))
      return false;
    const int prior = text::is_listed(top_level.ascii, each.suffixes)
                          ? -bonus_at_home
                          : cost_of_use[static_cast<std::size_t>(each.use)];
    return test(read.letters, each.model, limit - prior);
  });
}

bool fits_whole(std::span<const letter> letters, const letter_model& model, int budget) {
  return model.cost_of(letters) <= budget;
}

/// These lists are long, and `text::is_listed` is made for short ones.
bool has_word(std::string_view list, std::string_view word) {
  for (std::size_t at = 0; (at = list.find(word, at + 1)) != text::npos;) {
    if (list[at - 1] == ' ' && text::byte_at(list, at + word.size()) == ' ') return true;
  }
  return false;
}

bool is_made_of_english(std::string_view plain) {
  std::vector<bool> ends_word(plain.size() + 1);
  ends_word[0] = true;
  for (std::size_t start = 0; start < plain.size(); ++start) {
    for (std::size_t end = start + 1; ends_word[start] && end <= plain.size(); ++end) {
      if (is_common_english(plain.substr(start, end - start))) ends_word[end] = true;
    }
  }
  return ends_word.back();
}

bool is_brand(std::string_view plain, const protected_names& names) {
  bool found = false;
  if (plain.size() >= shortest_distinctive_stem &&
      names.popular().may_have_skeleton(checksum_of(plain))) {
    names.popular().for_each_with_skeleton(skeleton_of_stem(plain), [&](std::string_view each) {
      found = found || first_label(each) == plain;
    });
  }
  return found;
}

bool is_unlikely(const word& read, const label& top_level, int margin,
                 const protected_names& names) {
  if (is_brand(read.plain, names)) return !is_native_word(read.written, top_level, languages::all);
  // Most honest words pass whole, which is quicker to try.
  if (is_plausible(read, top_level, margin - hint_of_english, fits_whole)) return false;
  if (read.plain.size() > 4 && is_made_of_english(read.plain)) margin -= hint_of_english;
  return !is_plausible(read, top_level, margin, fits_whole) &&
         !is_plausible(read, top_level, margin, fits) &&
         !is_native_word(read.written, top_level, languages::all);
}

int margin_of(const label& name, const label& top_level) {
  const std::string written = name.utf8();
  bool is_phrase = written.find('-') != text::npos;
  for (const std::string_view each : text::split{written, '-'})
    is_phrase = is_phrase && !is_common_english(each);
  const bool is_usual_suffix =
      top_level.international ||
      text::is_listed(top_level.ascii, " biz com eu example info net org ") ||
      std::ranges::any_of(latin_languages(), [&](const language& each) {
        return text::is_listed(top_level.ascii, each.suffixes);
      });
  return (is_phrase ? margin_of_phrase : margin_of_word) - (is_usual_suffix ? 0 : hint_of_suffix);
}

}  // namespace

std::optional<unlikely_word> find_unlikely_word(const label& name, const label& top_level,
                                                const protected_names& names) {
  if ((name.some & (text::latin | text::accented)) == 0 || name.glyphs.size() > longest_label)
    return std::nullopt;
  // The dot in Catalan's "l·l" and the Polynesian ʻokina pass for no letter.
  const auto is_latin = [](const glyph& each) {
    return each.is(text::latin | text::accented) && each.value != U'·' && each.value != U'ʻ';
  };
  std::optional<int> margin;
  for (auto end = name.glyphs.begin(); end != name.glyphs.end();) {
    const auto start = std::find_if(end, name.glyphs.end(), is_latin);
    end = std::find_if_not(start, name.glyphs.end(), is_latin);
    std::optional<word> read = read_word({start, end});
    if (!read) continue;
    if (!margin) margin = margin_of(name, top_level);
    if (is_unlikely(*read, top_level, *margin, names))
      return unlikely_word{{start, end}, std::move(read->plain)};
  }
  return std::nullopt;
}

bool is_native_word(std::string_view word, const label& top_level, languages among) {
  return std::ranges::any_of(latin_languages(), [&](const language& each) {
    bool is_native = among == languages::all || text::is_listed(top_level.ascii, each.suffixes);
    for (const std::string_view part : text::split{word, '-'})
      is_native = is_native && (text::is_ascii(part) || has_word(each.words, part));
    return is_native;
  });
}

}  // namespace urlward::domain
