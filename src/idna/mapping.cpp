#include "idna/mapping.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/ascii.hpp"
#include "text/icu.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::idna {
namespace {

constexpr char32_t ignored = 0;

struct correction {
  char32_t first;
  char32_t last;
  char32_t first_becomes;
};

// Where IdnaMappingTable.txt of Unicode 17 maps or ignores a character that Unicode 15 had
// assigned, and differs from Unicode 15's.
constexpr auto corrections = std::to_array<correction>({
    {0x04C0, 0x04C0, 0x04CF},
    {0x10A0, 0x10C5, 0x2D00},
    {0x115F, 0x1160, ignored},
    {0x17B4, 0x17B5, ignored},
    {0x180E, 0x180E, ignored},
    {0x1E9E, 0x1E9E, 0x00DF},
    {0x2061, 0x2063, ignored},
    {0x206A, 0x206F, ignored},
    {0x2132, 0x2132, 0x214E},
    {0x2183, 0x2183, 0x2184},
    {0x3164, 0x3164, ignored},
    {0xFFA0, 0xFFA0, ignored},
    {0x1D173, 0x1D17A, ignored},
    {0x2F868, 0x2F868, 0x36FC},
    {0x2F874, 0x2F874, 0x5F53},
    {0x2F91F, 0x2F91F, 0x243AB},
    {0x2F95F, 0x2F95F, 0x7AEE},
    {0x2F9BF, 0x2F9BF, 0x45D7},
});

const UNormalizer2* uts46_mapping() {
  static const UNormalizer2* const instance = [] {
    UErrorCode status = U_ZERO_ERROR;
    const UNormalizer2* loaded = unorm2_getInstance(nullptr, "uts46", UNORM2_COMPOSE, &status);
    text::require_success(status);
    return loaded;
  }();
  return instance;
}

}  // namespace

bool icu_needs_correction() {
  std::array<std::uint8_t, U_MAX_VERSION_LENGTH> version{};
  u_getUnicodeVersion(version.data());
  return version[0] < 16;
}

std::string apply_correction(std::string_view domain) {
  std::string out;
  const char* copied = domain.data();
  for (const text::character c : text::characters{domain}) {
    const auto* const match =
        c.value < corrections.front().first
            ? corrections.end()
            : std::ranges::lower_bound(corrections, c.value, {}, &correction::last);
    if (match == corrections.end() || c.value < match->first) continue;
    out.append(std::exchange(copied, c.bytes.data() + c.bytes.size()), c.bytes.data());
    if (match->first_becomes != ignored)
      text::append_utf8(out, match->first_becomes + (c.value - match->first));
  }
  out.append(copied, domain.data() + domain.size());
  return out;
}

std::string map(std::string_view domain) {
  if (text::is_ascii(domain)) return text::lowered(domain);
  return text::normalize(apply_correction(domain), uts46_mapping());
}

bool is_typed_compound(char32_t c) {
  if (c < 0x80) return false;
  const int decomposition = text::property_value(c, UCHAR_DECOMPOSITION_TYPE);
  const UScriptCode script = text::script_of(c);
  // Presentation forms, other typographic variants and deprecated letters are on no keyboard.
  if ((decomposition != U_DT_CANONICAL && decomposition != U_DT_COMPAT) ||
      text::has_property(c, UCHAR_DEPRECATED) ||
      text::property_value(c, UCHAR_BLOCK) == UBLOCK_ALPHABETIC_PRESENTATION_FORMS ||
      !text::in_category(c, U_GC_L_MASK | U_GC_M_MASK) || script <= USCRIPT_INHERITED ||
      script == USCRIPT_LATIN)
    return false;
  const std::u32string parts = text::to_utf32(map(text::to_utf8(c)));
  // Greek's iota subscript is mapped to another letter than the one that is written.
  return parts.size() > 1 && script != USCRIPT_GREEK &&
         std::ranges::all_of(parts, [&](char32_t part) { return text::script_of(part) == script; });
}

std::vector<std::string_view> written_labels(std::string_view domain) {
  std::vector<std::string_view> labels;
  std::size_t start = 0;
  for (const text::character c : text::characters{domain}) {
    if (!is_label_separator(c.value)) continue;
    const byte_span dot = text::span_of(c.bytes, domain);
    labels.push_back(domain.substr(start, dot.start - start));
    start = dot.end;
  }
  labels.push_back(domain.substr(start));
  return labels;
}

}  // namespace urlward::idna
