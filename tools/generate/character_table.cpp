// Writes the table behind src/text/character_table.hpp:
// character-table ASCII-GLYPHS HAN-VARIANTS NEAR-GLYPHS OUTPUT.
#include "text/character_table.hpp"

#include <algorithm>
#include <map>
#include <vector>

#include "confusables.hpp"
#include "idna/deviation.hpp"
#include "idna/mapping.hpp"
#include "source_file.hpp"
#include "text/ascii.hpp"
#include "text/icu.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::generate {
namespace {

constexpr char32_t block_size = 128;

/// Numbers distinct values in the order of their first sight.
template <class Value>
class numbering {
 public:
  std::size_t operator()(const Value& value) {
    const auto [entry, is_new] = numbers_.emplace(value, values_.size());
    if (is_new) values_.push_back(value);
    return entry->second;
  }
  [[nodiscard]] const std::vector<Value>& values() const { return values_; }

 private:
  std::map<Value, std::size_t> numbers_;
  std::vector<Value> values_;
};

// UTS 39, section 5.1.
text::script_set::words scripts_of(char32_t c) {
  std::array<UScriptCode, 64> codes{};
  UErrorCode status = U_ZERO_ERROR;
  const int count = uscript_getScriptExtensions(static_cast<UChar32>(c), codes.data(),
                                                text::icu_length(codes), &status);
  text::require_success(status);
  text::script_set::words bits{};
  const auto add = [&](int script) {
    bits.at(static_cast<std::size_t>(script / 64)) |= std::uint64_t{1} << (script % 64);
  };
  for (const UScriptCode code : std::span{codes}.first(static_cast<std::size_t>(count))) {
    add(code);
    if (code == USCRIPT_COMMON || code == USCRIPT_INHERITED) bits.fill(~std::uint64_t{0});
    if (code == USCRIPT_HAN || code == USCRIPT_HIRAGANA || code == USCRIPT_KATAKANA)
      add(USCRIPT_JAPANESE);
    if (code == USCRIPT_HAN || code == USCRIPT_HANGUL) add(USCRIPT_KOREAN);
    if (code == USCRIPT_HAN || code == USCRIPT_BOPOMOFO) add(USCRIPT_HAN_WITH_BOPOMOFO);
  }
  return bits;
}

bool is_stable(char32_t c) {
  const std::string self = text::to_utf8(c);
  if (c < 0x80) return (text::lower_case | text::digits).with("-_").covers(self);
  // The second is the last character that Unicode has given another direction.
  if (c == text::replacement_character || c == 0x1171E) return false;
  return idna::map(self) == self && text::property_value(c, UCHAR_NFC_QUICK_CHECK) == UNORM_YES &&
         idna::find_deviations(self).empty();
}

class table {
 public:
  explicit table(std::span<char*> inputs)
      : looks_(read_ascii_glyphs(inputs[0]), read_han_variants(inputs[1])) {
    UErrorCode status = U_ZERO_ERROR;
    profile_ = {uspoof_getRecommendedSet(&status), uspoof_getInclusionSet(&status)};
    text::require_success(status);
  }

  void write(source_file& out) {
    std::vector<std::size_t> blocks;
    numbering<std::vector<std::size_t>> distinct_blocks;
    numbering<std::string> facts;
    for (char32_t start = 0; start <= 0x10FFFF; start += block_size) {
      std::vector<std::size_t> block;
      for (char32_t c = start; c < start + block_size; ++c) block.push_back(facts(facts_text(c)));
      blocks.push_back(distinct_blocks(block));
    }
    std::vector<std::size_t> indices;
    for (const auto& block : distinct_blocks.values())
      indices.insert(indices.end(), block.begin(), block.end());
    out.constant("block_size", block_size);
    out.array("std::uint16_t", "blocks", blocks);
    out.array("std::uint16_t", "fact_indices", indices);
    out.array("character_facts", "facts", facts.values());
    out.array("script_set", "script_sets", script_sets_.values());
    out.text("readings", readings_);
    out.array("std::uint16_t", "reading_starts", reading_starts_);
    out.text("prototypes", prototypes_);
  }

 private:
  std::string facts_text(char32_t c) {
    if (text::in_category(c, U_GC_CN_MASK | U_GC_CO_MASK | U_GC_CS_MASK)) return "{}";
    const std::vector<std::string> readings = looks_.readings(c);
    const char delimiter = looks_.delimiter(c);
    std::string prototype = looks_.prototype(c);
    unsigned traits = traits_of(c) | (delimiter == 0 ? 0U : unsigned{text::looks_like_delimiter});
    if (prototype == text::to_utf8(c)) {
      prototype.clear();
    } else {
      traits |= text::has_prototype;
    }
    return braced({traits, script_number(c), first_reading(readings), readings.size(),
                   u_getCombiningClass(static_cast<UChar32>(c)),
                   static_cast<unsigned char>(delimiter), prototype.size(),
                   prototype_start(prototype)});
  }

  [[nodiscard]] unsigned traits_of(char32_t c) const {
    const UScriptCode script = text::script_of(c);
    const bool in_profile = std::ranges::any_of(profile_, [&](const USet* set) {
      return uset_contains(set, static_cast<UChar32>(c)) != 0;
    });
    // Unicode 17 narrowed the profile to the commonest ideographs and syllables; names use others.
    const bool east_asian = text::has_property(c, UCHAR_UNIFIED_IDEOGRAPH) ||
                            text::property_value(c, UCHAR_BLOCK) == UBLOCK_HANGUL_SYLLABLES;
    const bool decomposes = text::property_value(c, UCHAR_DECOMPOSITION_TYPE) == U_DT_CANONICAL;
    unsigned traits = 0;
    for (const auto& [trait, holds] : std::initializer_list<std::pair<text::trait, bool>>{
             {text::stable, is_stable(c)},
             {text::letter, text::in_category(c, U_GC_L_MASK | U_GC_NL_MASK)},
             {text::mark, text::in_category(c, U_GC_M_MASK)},
             {text::decimal_digit, text::in_category(c, U_GC_ND_MASK)},
             {text::right_to_left, text::is_right_to_left(c)},
             {text::latin, script == USCRIPT_LATIN},
             {text::cased, uscript_isCased(script) != 0 || script == USCRIPT_GEORGIAN},
             {text::recommended,
              (in_profile && !text::has_property(c, UCHAR_JOIN_CONTROL)) || east_asian},
             {text::emoji, text::has_property(c, UCHAR_EXTENDED_PICTOGRAPHIC) ||
                               text::has_property(c, UCHAR_REGIONAL_INDICATOR)},
             {text::ideograph, east_asian},
             {text::looks_ascii, looks_.looks_ascii(c)},
             {text::confusable, looks_.is_confusable(c)},
             {text::accented, looks_.is_overlooked(c) ||
                                  (script == USCRIPT_LATIN && (in_profile || decomposes))}}) {
      if (holds) traits |= trait;
    }
    return traits;
  }

  std::size_t script_number(char32_t c) {
    const text::script_set::words bits = scripts_of(c);
    return script_sets_("script_set{" + braced({bits[0], bits[1], bits[2], bits[3]}) + "}");
  }

  std::size_t first_reading(const std::vector<std::string>& readings) {
    const auto [entry, is_new] = first_readings_.emplace(readings, reading_starts_.size() - 1);
    if (!is_new) return entry->second;
    for (const std::string& reading : readings)
      reading_starts_.push_back((readings_ += reading).size());
    return entry->second;
  }

  std::size_t prototype_start(const std::string& prototype) {
    const auto [entry, is_new] = prototype_starts_.emplace(prototype, prototypes_.size());
    if (is_new) prototypes_ += prototype;
    return entry->second;
  }

  confusables looks_;
  std::array<const USet*, 2> profile_{};
  numbering<std::string> script_sets_;
  std::map<std::vector<std::string>, std::size_t> first_readings_;
  std::vector<std::size_t> reading_starts_{0};
  std::string readings_;
  std::map<std::string, std::size_t> prototype_starts_;
  std::string prototypes_;
};

}  // namespace
}  // namespace urlward::generate

int main(int count, char** values) {
  using namespace urlward;
  return generate::run(count, values, 4, "character_table.cpp",
                       [](std::span<char*> inputs, generate::source_file& out) {
                         generate::table{inputs}.write(out);
                         out.array("std::uint32_t", "near_glyphs",
                                   generate::read_near_glyphs(inputs[2]));
                       });
}
