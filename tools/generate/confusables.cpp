#include "confusables.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "idna/mapping.hpp"
#include "text/describe.hpp"
#include "text/icu.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::generate {
namespace {

constexpr text::byte_set host_bytes = (text::lower_case | text::digits).with("-");
constexpr text::byte_set delimiters{"/\\?#@:."};
constexpr std::size_t most_readings = 3;

// Model-labelled: likenesses that confusables, decompositions and names do not give, or not first.
constexpr auto readings_by_hand = std::to_array<std::pair<std::u32string_view, std::string_view>>({
    {U"ßвъыьþ", "b"}, {U"кκ", "k"},   {U"м", "m"},      {U"н", "h"},      {U"ςϲ", "c"},
    {U"εєэəǝɘ", "e"}, {U"ӏ丨", "l"},  {U"пπηлŋ", "n"},  {U"〇口ㅇ", "o"}, {U"þ", "p"},
    {U"τ丅十", "t"},  {U"иμцυ", "u"}, {U"шщωɯ", "w"},   {U"χж", "x"},     {U"я", "r"},
    {U"ч", "4"},      {U"зэ", "3"},   {U"一ーㅡ", "-"}, {U"ð", "o"},      {U"əɐ", "a"},
    {U"ю", "lo"},
});

// Model-labelled: letters that writers of one script exchange, where Unicode's data does not say
// so. The second of each pair stands for both.
constexpr auto letter_variants = std::to_array<std::pair<char32_t, char32_t>>({
    {U'\u03C2', U'\u03C3'},  // Greek final sigma
    {U'\u308A', U'\u30EA'},  // hiragana and katakana RI
    {U'\u0629', U'\u0647'},  // Arabic teh marbuta, which is often typed as heh
    {U'\u0671', U'\u0627'},  // Arabic alef wasla
    {U'\u06AA', U'\u06A9'},  // Sindhi swash kaf
    {U'\u06D2', U'\u06CC'},  // Urdu yeh barree
});

// The words in the names of Latin letters that stand for a shape, and of digits.
const std::map<std::string_view, std::string_view>& shapes_by_word() {
  static const std::map<std::string_view, std::string_view> shapes = {
      {"ALPHA", "a"}, {"BETA", "b"},    {"DELTA", "d"}, {"ETH", "d"},  {"SCHWA", "e"},
      {"GAMMA", "y"}, {"HENG", "h"},    {"IOTA", "i"},  {"KRA", "k"},  {"ENG", "n"},
      {"ESH", "f"},   {"UPSILON", "u"}, {"OMEGA", "w"}, {"CHI", "x"},  {"WYNN", "p"},
      {"THORN", "p"}, {"EZH", "3"},     {"YOGH", "3"},  {"ZERO", "0"}, {"ONE", "1"},
      {"TWO", "2"},   {"THREE", "3"},   {"FOUR", "4"},  {"FIVE", "5"}, {"SIX", "6"},
      {"SEVEN", "7"}, {"EIGHT", "8"},   {"NINE", "9"}};
  return shapes;
}

std::string without_accents(const std::string& text) {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2* const nfkd = unorm2_getNFKDInstance(&status);
  text::require_success(status);
  std::string bare;
  for (const char32_t c : text::to_utf32(text::normalize(text, nfkd))) {
    if (!text::is_accent(c)) text::append_utf8(bare, c);
  }
  return text::to_nfc(bare);
}

/// Nobody takes "ê" for the "g" that has ink in the same places. But a mark that is attached below
/// changes a letter's outline, so that "į" can pass for "j".
bool keeps_ascii_outline(char32_t c) {
  constexpr int attached_below = 202;
  return text::is_ascii(without_accents(text::to_utf8(c))) &&
         text::property_value(c, UCHAR_TRAIL_CANONICAL_COMBINING_CLASS) != attached_below;
}

std::optional<char32_t> character_named(const std::string& name) {
  UErrorCode status = U_ZERO_ERROR;
  const UChar32 found = u_charFromName(U_UNICODE_CHAR_NAME, name.c_str(), &status);
  return U_FAILURE(status) != 0 ? std::nullopt : std::optional{static_cast<char32_t>(found)};
}

/// "LATIN SMALL LETTER TURNED A" is an "a", and "CYRILLIC SMALL LETTER KA WITH HOOK" a "к".
std::optional<std::string> base_by_name(char32_t c) {
  const std::string name = text::unicode_name(c);
  const std::string base = name.substr(0, name.find(" WITH "));
  const bool latin = text::script_of(c) == USCRIPT_LATIN || base.find("LATIN ") != text::npos ||
                     (text::script_of(c) == USCRIPT_COMMON &&
                      (base.find("LETTER ") != text::npos || base.find("DIGIT ") != text::npos));
  if (latin) {
    std::optional<std::string> shape;
    for (const std::string_view word : text::split{base, ' '}) {
      if (word.size() == 1) shape = text::lowered(word);
      if (shapes_by_word().contains(word)) shape = shapes_by_word().at(word);
    }
    if (shape) return shape;
  }
  if (base == name || !text::in_category(c, U_GC_LC_MASK)) return std::nullopt;
  const std::optional<char32_t> plain = character_named(base);
  return plain ? std::optional{text::to_utf8(*plain)} : std::nullopt;
}

char delimiter_by_name(char32_t c) {
  // The longer of two names that overlap comes first.
  constexpr auto words = std::to_array<std::pair<std::string_view, char>>({
      {"REVERSE SOLIDUS", '\\'},
      {"BACKSLASH", '\\'},
      {"FALLING DIAGONAL", '\\'},
      {"SOLIDUS", '/'},
      {"SLASH", '/'},
      {"RISING DIAGONAL", '/'},
      {"QUESTION MARK", '?'},
      {"INTERROBANG", '?'},
      {"GLOTTAL STOP", '?'},
      {"NUMBER SIGN", '#'},
      {"SHARP SIGN", '#'},
      {"VIEWDATA SQUARE", '#'},
      {"EQUAL AND PARALLEL", '#'},
      {"COMMERCIAL AT", '@'},
      {"COLON", ':'},
      {"FULL STOP", '.'},
  });
  // The name of another script's letter tells its sound, and not its shape.
  if (text::in_category(c, U_GC_L_MASK) && text::script_of(c) > USCRIPT_INHERITED &&
      text::script_of(c) != USCRIPT_LATIN) {
    return 0;
  }
  const std::string name = ' ' + text::unicode_name(c) + ' ';
  for (const auto& [word, delimiter] : words) {
    if (name.find(text::concat(" ", word, " ")) != text::npos) return delimiter;
  }
  return 0;
}

}  // namespace

confusables::confusables(std::map<char32_t, ascii_likeness> glyphs,
                         std::map<char32_t, char32_t> han_variants)
    : glyphs_(std::move(glyphs)), han_variants_(std::move(han_variants)) {
  UErrorCode status = U_ZERO_ERROR;
  checker_ = uspoof_open(&status);
  latin_ascii_ = utrans_openU(u"Latin-ASCII", -1, UTRANS_FORWARD, nullptr, 0, nullptr, &status);
  text::require_success(status);
  for (char32_t c = 0x80; c <= 0xFFFF; ++c) {
    if (text::in_category(c, U_GC_C_MASK)) continue;
    const std::string self = text::to_utf8(c);
    if (std::string mapped = idna::map(self); mapped != self)
      sources_.emplace(std::move(mapped), self);
  }
}

confusables::~confusables() {
  uspoof_close(checker_);
  utrans_close(latin_ascii_);
}

std::string confusables::skeleton(const std::string& text) const {
  std::string out;
  text::require_success(text::icu_fill(out, 64, [&](char* to, int capacity, UErrorCode* status) {
    return uspoof_getSkeletonUTF8(checker_, 0, text.data(), text::icu_length(text), to, capacity,
                                  status);
  }));
  return out;
}

std::string confusables::latin_to_ascii(const std::string& text) const {
  std::u16string units = text::to_utf16(text);
  std::int32_t length = text::icu_length(units);
  std::int32_t limit = length;
  units.resize(64);
  UErrorCode status = U_ZERO_ERROR;
  utrans_transUChars(latin_ascii_, units.data(), &length, text::icu_length(units), 0, &limit,
                     &status);
  text::require_success(status);
  return text::to_utf8(units.substr(0, static_cast<std::size_t>(length)));
}

bool confusables::is_confusable(char32_t c) const {
  const std::string prototype = skeleton(text::to_utf8(c));
  return !prototype.empty() && text::letters.covers(prototype);
}

/// Texts that look like the character, though they need not be ASCII themselves.
std::vector<std::string> confusables::candidates(char32_t c) const {
  const std::string self = text::to_utf8(c);
  std::vector<std::string> all = {without_accents(self)};
  if (text::script_of(c) == USCRIPT_LATIN) all.push_back(latin_to_ascii(self));
  for (const auto& [characters, reading] : readings_by_hand) {
    if (characters.find(c) != text::npos) all.emplace_back(reading);
  }
  all.push_back(without_accents(skeleton(self)));
  if (const std::optional<std::string> base = base_by_name(c)) all.push_back(*base);
  // A host may be shown as it was written, so capitals and other forms that map to it count too.
  const auto [first, last] = sources_.equal_range(self);
  for (auto source = first; source != last; ++source)
    all.push_back(without_accents(skeleton(source->second)));
  return all;
}

// NOLINTNEXTLINE(misc-no-recursion): two levels at most
void confusables::add_readings(std::vector<std::string>& found, char32_t c, int depth) const {
  for (const std::string& candidate : candidates(c)) {
    const std::string lower = text::lowered(candidate);
    const std::u32string points = text::to_utf32(candidate);
    if (!lower.empty() && host_bytes.covers(lower)) {
      if (std::ranges::count(found, lower) == 0) found.push_back(lower);
    } else if (depth > 0 && points.size() == 1 && points.front() != c) {
      add_readings(found, points.front(), depth - 1);
    }
  }
}

bool confusables::is_overlooked(char32_t c) const {
  const bool tick = text::in_category(c, U_GC_LM_MASK) && skeleton(text::to_utf8(c)) == "'";
  const bool tatweel = text::property_value(c, UCHAR_JOINING_TYPE) == U_JT_JOIN_CAUSING;
  return tick || tatweel || c == U'\u00B7' || text::is_accent(c) ||
         text::has_property(c, UCHAR_JOIN_CONTROL);
}

std::vector<std::string> confusables::unicode_readings(char32_t c) const {
  if (c < 0x80) return {text::lowered(text::to_utf8(c))};
  if (is_overlooked(c)) return {""};
  std::vector<std::string> found;
  add_readings(found, c, 2);
  found.resize(std::min(found.size(), most_readings));
  return found;
}

std::vector<std::string> confusables::readings(char32_t c) const {
  std::vector<std::string> found = unicode_readings(c);
  const auto glyph = glyphs_.find(c);
  if (glyph == glyphs_.end() || is_overlooked(c)) return found;
  std::vector<std::string> drawn = glyph->second.identical;
  // Where something better is known, each mere similarity adds false alarms, so one is enough.
  const std::vector<std::string>& similar = glyph->second.similar;
  if (!similar.empty() && !is_confusable(c) && !keeps_ascii_outline(c))
    drawn.insert(drawn.end(), similar.begin(),
                 looks_ascii(c) ? similar.begin() + 1 : similar.end());
  for (const std::string& reading : drawn) {
    if (std::ranges::count(found, reading) == 0) found.push_back(reading);
  }
  return found;
}

bool confusables::looks_ascii(char32_t c) const {
  const auto glyph = glyphs_.find(c);
  return (glyph != glyphs_.end() && !glyph->second.identical.empty()) ||
         !unicode_readings(c).empty();
}

char32_t confusables::main_variant(char32_t c) const {
  if (const auto group = han_variants_.find(c); group != han_variants_.end()) return group->second;
  for (const auto& [variant, main] : letter_variants) {
    if (c == variant) return main;
  }
  if (text::script_of(c) != USCRIPT_HIRAGANA && text::script_of(c) != USCRIPT_KATAKANA) return c;
  constexpr std::string_view small = " SMALL";
  std::string name = text::unicode_name(c);
  const std::size_t at = name.find(small);
  return at == text::npos ? c : character_named(name.erase(at, small.size())).value_or(c);
}

// NOLINTNEXTLINE(misc-no-recursion): `depth` bounds it
std::string confusables::prototype(char32_t c, int depth) const {
  const char32_t main = main_variant(c);
  std::string self = text::to_utf8(main);
  // Glyphs are left out here, since many letters of one script may be drawn like one Latin letter.
  if (const auto ascii = unicode_readings(main); !ascii.empty()) return ascii.front();
  // UTS 39 spells thousands of syllables with archaic jamo, which no honest name has.
  if (depth == 0 || text::property_value(c, UCHAR_BLOCK) == UBLOCK_HANGUL_SYLLABLES) return self;
  std::string joined;
  for (const char32_t part : text::to_utf32(without_accents(skeleton(self))))
    joined += main_variant(part) == main ? self : prototype(part, depth - 1);
  return joined;
}

char confusables::delimiter(char32_t c) const {
  if (c < 0x80) return 0;
  const std::string prototype = skeleton(text::to_utf8(c));
  if (prototype == "\u00B7") return '.';
  const std::string bare = without_accents(prototype);
  if (!bare.empty() && delimiters.covers(bare)) return bare.front();
  return delimiter_by_name(c);
}

}  // namespace urlward::generate
