// Each label's skeleton (UTS 39) is looked up among the first labels of the protected names. How
// close a match must be depends on whether the target's suffix follows.
#include "domain/homograph/targets.hpp"

#include <algorithm>

#include "domain/homograph/label_checks.hpp"
#include "domain/homograph/skeleton.hpp"
#include "domain/homograph/spelling.hpp"
#include "domain/names.hpp"
#include "idna/punycode.hpp"

namespace urlward::domain {
namespace {

constexpr std::size_t most_readings = 64;

/// A weak likeness is reported only if the host also has the target's suffix, or the target is a
/// long name of the user's own.
enum class likeness : std::uint8_t { strong, weak };

bool any_checksum(std::uint32_t /*checksum*/) { return true; }

bool has_no_reading(const glyph& each) { return each.facts->reading_count == 0; }
bool is_unknown(const glyph& each) { return !each.is(text::looks_ascii); }
bool is_latin_or_ascii(const glyph& each) {
  return each.is_ascii() || each.is(text::latin | text::accented);
}

/// Whether the word has a vowel, and no consonant clusters but easy ones such as "ch" and "tr".
bool is_pronounceable(std::u32string_view word) {
  const auto is_vowel = [](char32_t c) {
    return std::u32string_view{U"aeiouy"}.find(c) != text::npos;
  };
  const auto is_hard = [&](char32_t first, char32_t second) {
    return !is_vowel(first) && !is_vowel(second) && second != 'h' && second != 'r' &&
           (first != 'n' || second != 'g');
  };
  return std::ranges::any_of(word, is_vowel) &&
         std::ranges::adjacent_find(word, is_hard) == word.end();
}

/// Returns the character that passes the test, if only one does. It may occur several times.
const glyph* find_only(const label& name, bool (*test)(const glyph&)) {
  const glyph* found = nullptr;
  for (const glyph& each : name.glyphs) {
    if (!test(each)) continue;
    if (found != nullptr && found->value != each.value) return nullptr;
    found = &each;
  }
  return found;
}

class label_search {
 public:
  label_search(const unicode_name& name, std::size_t index, const protected_names& names)
      : name_(name),
        rest_(name.labels().subspan(index)),
        stem_(rest_.front()),
        names_(names),
        at_home_(is_under_own_suffix(stem_, rest_.back())) {}

  std::optional<homograph> run() {
    std::string skeleton;
    append_skeleton(skeleton, stem_);
    if (names_.may_have_skeleton(checksum_of(skeleton))) look_up(skeleton, likeness::strong);
    if (!stem_.international) return best_;
    if (std::ranges::none_of(stem_.glyphs, has_no_reading)) try_readings();
    if (!best_ && !at_home_) try_near_glyphs();
    if (!best_ && !at_home_) try_any_letter();
    return best_;
  }

 private:
  /// A word of another script that only resembles Latin is not convincing.
  [[nodiscard]] bool is_convincing() const {
    const auto is_latin = [](const glyph& each) { return each.is(text::latin); };
    return (stem_.all & text::looks_ascii) != 0 &&
           ((stem_.all & text::confusable) != 0 || std::ranges::any_of(stem_.glyphs, is_latin));
  }

  [[nodiscard]] bool is_long() const { return stem_.glyphs.size() >= shortest_distinctive_stem; }

  void try_readings() {
    const likeness strength = is_convincing() ? likeness::strong : likeness::weak;
    // Short words of another script would match some name under one of their many readings.
    const bool has_latin = std::ranges::any_of(stem_.glyphs, is_latin_or_ascii);
    const std::size_t shortest = has_latin ? 3 : 4;
    if (strength == likeness::weak && (stem_.glyphs.size() < shortest || is_foreign_word())) return;
    const bool likeliest_only = strength == likeness::weak && !has_latin && !is_long();
    for_each_ascii_skeleton(stem_, likeliest_only ? 1 : most_readings, {}, looking_up(strength));
  }

  /// Simple ideographs and kana each have some reading, but nobody takes several of them for Latin.
  /// A right-to-left word is not even shown in the order of its readings.
  [[nodiscard]] bool is_foreign_word() const {
    if ((stem_.some & text::right_to_left) != 0) return true;
    return std::ranges::any_of(stem_.glyphs, is_japanese_or_korean) &&
           find_only(stem_, is_japanese_or_korean) == nullptr;
  }

  /// A short word is one near glyph away from some popular name by chance, as "bạn" is from "dan".
  [[nodiscard]] bool may_have_near_glyph() const {
    return is_long() || (std::ranges::all_of(stem_.glyphs, is_latin_or_ascii) &&
                         !is_pronounceable(plain_spelling(stem_.ascii)));
  }

  void try_near_glyphs() {
    if (!may_have_near_glyph() || !is_convincing()) return;
    // Only the likeliest readings are tried, since two unlikely steps would raise false alarms.
    for_each_ascii_skeleton(stem_, 2, {}, {any_checksum, [this](std::string_view skeleton) {
                                             for_each_near_glyph_swap(skeleton,
                                                                      looking_up(likeness::weak));
                                           }});
  }

  /// Inside a known name, a reader takes one strange character, such as "○", for whichever letter
  /// or digit belongs there. No table of shapes can be complete, so this also covers what ours
  /// lacks.
  void try_any_letter() {
    const glyph* const stranger =
        find_only(stem_, [](const glyph& each) { return !is_latin_or_ascii(each); });
    const glyph* const suspect =
        (stem_.all & text::looks_ascii) != 0 ? stranger : find_only(stem_, is_unknown);
    if (suspect == nullptr || suspect->is(text::mark) || is_foreign_word()) return;
    const bool may_be_a_word = is_japanese_or_korean(*suspect);
    if (may_be_a_word && has_no_reading(*suspect)) return;
    // A short name matches by chance, so it counts only with an unknown letter or digit among
    // ASCII.
    const bool is_out_of_place =
        is_unknown(*suspect) && suspect->is(text::letter | text::decimal_digit) && !may_be_a_word &&
        std::ranges::count_if(stem_.glyphs, &glyph::is_ascii) >= 2;
    if (!is_long() && !is_out_of_place) return;
    const std::uint32_t others = checksum_of(stem_, {suspect->value, ""});
    const auto times = static_cast<std::uint32_t>(std::ranges::count(stem_.points, suspect->value));
    for (const char& guess : std::string_view{"abcdefghjklmnopqrstuvwxyz23456789-"}) {
      if (names_.may_have_skeleton(others + (times * checksum_of({&guess, 1}))))
        for_each_ascii_skeleton(stem_, 1, {suspect->value, {&guess, 1}},
                                looking_up(likeness::weak));
    }
  }

  skeleton_visitor looking_up(likeness strength) {
    return {[this](std::uint32_t checksum) { return names_.may_have_skeleton(checksum); },
            [this, strength](std::string_view each) { look_up(each, strength); }};
  }

  void look_up(std::string_view skeleton, likeness strength) {
    for (const bool own : {true, false}) {
      (own ? names_.own() : names_.popular())
          .for_each_with_skeleton(
              skeleton, [&](std::string_view target) { consider(target, own, strength); });
    }
  }

  void consider(std::string_view target, bool own, likeness strength) {
    const std::size_t matched = labels_matching(target);
    if (matched == 0 && !counts_under_another_suffix(target, own, strength)) return;
    const std::span<const label> labels = rest_.first(std::max<std::size_t>(matched, 1));
    if (std::ranges::none_of(labels, &label::international)) return;
    if (name_.from(stem_).starts_with(text::concat(target, ".")))
      return;  // the name itself, embedded
    // A word of the country's language, such as "łódź.pl", is no imitation of the plain name.
    if (!own && labels.size() > 1 && is_native(languages::of_suffix) && !labels[1].international)
      return;
    // The skeleton makes "cl" and "d" the same, but they are no more alike than near glyphs are.
    if (!is_long() && first_label(target).size() < stem_.glyphs.size() &&
        is_pronounceable(plain_spelling(stem_.ascii)) &&
        first_label(target).find('d') != text::npos)
      return;
    // The best target has the host's suffix, is the user's own, or else is a ".com".
    const int rank = (matched != 0 ? 4 : 0) + (own ? 2 : 0) + (parent_of(target) == "com" ? 1 : 0);
    if (rank <= best_rank_) return;
    best_rank_ = rank;
    best_ = {target, labels};
  }

  /// Returns how many labels look like the whole target, or 0 if its suffix does not follow.
  [[nodiscard]] std::size_t labels_matching(std::string_view target) const {
    const auto count = static_cast<std::size_t>(std::ranges::count(target, '.')) + 1;
    if (count > rest_.size()) return 0;
    for (const label& each : rest_.subspan(1, count - 1)) {
      target = parent_of(target);
      if (each.ascii != first_label(target) && !looks_like(each, skeleton_of_stem(target)))
        return 0;
    }
    // "example.com.br" is under another suffix, while "example.com.other.org" holds the target.
    return count < rest_.size() && is_site() ? 0 : count;
  }

  static bool looks_like(const label& each, const std::string& skeleton) {
    if (!each.international) return false;
    bool found = skeleton_of_stem(each.ascii) == skeleton;
    if ((each.all & text::looks_ascii) != 0)
      for_each_ascii_skeleton(each, most_readings, {},
                              {std::bind_front(std::equal_to{}, checksum_of(skeleton)),
                               [&](std::string_view read) { found = found || read == skeleton; }});
    return found;
  }

  [[nodiscard]] bool is_site() const {
    return names_.suffixes().site_of(name_.from(stem_), suffix_list::icann) == name_.from(stem_);
  }

  [[nodiscard]] bool counts_under_another_suffix(std::string_view target, bool own,
                                                 likeness strength) const {
    if (!stem_.international || stem_.ascii == first_label(target)) return false;
    // Under its own country's suffix, a word that merely resembles a Latin name is just a word.
    if (at_home_ && !is_convincing() && !idna::has_ace_prefix(target)) return false;
    if (own) return is_long() || strength == likeness::strong;
    // An accent alone is how many honest words differ from some popular name.
    return is_long() && strength == likeness::strong && !is_native(languages::all);
  }

  [[nodiscard]] bool is_native(languages among) const {
    return (stem_.all & text::accented) != 0 && is_native_word(stem_.utf8(), rest_.back(), among);
  }

  const unicode_name& name_;
  std::span<const label> rest_;
  const label& stem_;
  const protected_names& names_;
  bool at_home_;
  std::optional<homograph> best_;
  int best_rank_ = -1;
};

bool is_protected(const unicode_name& name, const protected_names& names) {
  const std::string_view whole = name.from(name.labels().front());
  return names.contains(names.suffixes().site_of(whole).value_or(whole));
}

}  // namespace

std::optional<homograph> find_homograph(const unicode_name& name, const protected_names& names) {
  const std::span<const label> labels = name.labels();
  for (std::size_t i = labels.size() - std::min(labels.size(), most_dns_labels);
       i + 1 < labels.size(); ++i) {
    // An ASCII label can be part of a homograph only through the suffix after it.
    const auto looks_ascii = [](const label& each) {
      return each.international && (each.all & text::looks_ascii) != 0;
    };
    const auto suffix = labels.subspan(i + 1, std::min<std::size_t>(2, labels.size() - i - 1));
    if (!labels[i].international && std::ranges::none_of(suffix, looks_ascii)) continue;
    if (labels[i].glyphs.size() > longest_label) continue;
    if (const std::optional<homograph> found = label_search{name, i, names}.run()) {
      return is_protected(name, names) ? std::nullopt : found;
    }
  }
  return std::nullopt;
}

}  // namespace urlward::domain
