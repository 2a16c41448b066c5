#include "text/unicode.hpp"

#include <unicode/unorm2.h>
#include <unicode/ustring.h>

#include "text/icu.hpp"

namespace urlward::text {

namespace {

const UNormalizer2* form(const UNormalizer2* (*get)(UErrorCode*)) {
  UErrorCode status = U_ZERO_ERROR;
  const UNormalizer2* const instance = get(&status);
  require_success(status);
  return instance;
}

}  // namespace

bool is_invisible(char32_t c) {
  if (c < 0x80) return c < 0x20 || c == 0x7F;
  constexpr char32_t braille_blank = 0x2800;
  const bool annotation_mark = c >= 0xFFF9 && c <= 0xFFFC;
  return in_category(c, U_GC_CC_MASK | U_GC_Z_MASK) || c == braille_blank || annotation_mark ||
         has_property(c, UCHAR_DEFAULT_IGNORABLE_CODE_POINT);
}

bool is_right_to_left(char32_t c) {
  const int direction = property_value(c, UCHAR_BIDI_CLASS);
  return direction == U_RIGHT_TO_LEFT || direction == U_RIGHT_TO_LEFT_ARABIC ||
         direction == U_ARABIC_NUMBER;
}

std::string unicode_lower(std::string_view text) {
  const std::u16string source = to_utf16(text);
  std::u16string lower;
  require_success(icu_fill(lower, source.size(), [&](UChar* to, int capacity, UErrorCode* status) {
    return u_strToLower(to, capacity, source.data(), icu_length(source), "", status);
  }));
  return to_utf8(lower);
}

std::string normalize(std::string_view text, const UNormalizer2* form) {
  const std::u16string source = to_utf16(text);
  std::u16string normal;
  require_success(icu_fill(normal, source.size(), [&](UChar* to, int capacity, UErrorCode* status) {
    return unorm2_normalize(form, source.data(), icu_length(source), to, capacity, status);
  }));
  return to_utf8(normal);
}

std::string to_nfc(std::string_view text) { return normalize(text, form(unorm2_getNFCInstance)); }
std::string to_nfd(std::string_view text) { return normalize(text, form(unorm2_getNFDInstance)); }
std::string to_nfkc_casefold(std::string_view text) {
  return normalize(text, form(unorm2_getNFKCCasefoldInstance));
}

std::string decomposition_of(char32_t c) {
  std::u16string parts;
  require_success(icu_fill(parts, 4, [&](UChar* to, int capacity, UErrorCode* status) {
    return unorm2_getRawDecomposition(form(unorm2_getNFKCInstance), static_cast<UChar32>(c), to,
                                      capacity, status);
  }));
  return to_utf8(parts);
}

}  // namespace urlward::text
