// Properties of characters, from ICU.
#pragma once

#include <string>
#include <string_view>

#include <unicode/uchar.h>
#include <unicode/unorm2.h>
#include <unicode/uscript.h>

namespace urlward::text {

inline constexpr char32_t zero_width_non_joiner = 0x200C;
inline constexpr char32_t zero_width_joiner = 0x200D;

inline bool has_property(char32_t c, UProperty property) {
  return u_hasBinaryProperty(static_cast<UChar32>(c), property) != 0;
}

inline int property_value(char32_t c, UProperty property) {
  return u_getIntPropertyValue(static_cast<UChar32>(c), property);
}

/// `categories` is a mask such as `U_GC_L_MASK`.
inline bool in_category(char32_t c, std::uint32_t categories) {
  return (U_GET_GC_MASK(static_cast<UChar32>(c)) & categories) != 0;
}

inline UScriptCode script_of(char32_t c) {
  return static_cast<UScriptCode>(property_value(c, UCHAR_SCRIPT));
}

/// An accent is a combining mark that belongs to no one script.
inline bool is_accent(char32_t c) {
  return in_category(c, U_GC_MN_MASK | U_GC_ME_MASK) && script_of(c) == USCRIPT_INHERITED;
}

/// Thai, Lao, Khmer and Burmese have no visible space between words.
inline bool has_unspaced_words(char32_t c) {
  return property_value(c, UCHAR_LINE_BREAK) == U_LB_COMPLEX_CONTEXT;
}

/// Line and paragraph separators count too.
inline bool is_control_or_format(char32_t c) {
  return in_category(c, U_GC_CC_MASK | U_GC_CF_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK);
}

/// Returns whether it is a control, or shows as nothing or as blank space. The ASCII space does not
/// count.
bool is_invisible(char32_t c);

/// Returns whether the character can make a terminal reorder its line.
bool is_right_to_left(char32_t c);

/// Case is mapped in the root locale, so the user's locale changes nothing.
std::string unicode_lower(std::string_view text);
std::string normalize(std::string_view text, const UNormalizer2* form);
std::string to_nfc(std::string_view text);
std::string to_nfd(std::string_view text);
std::string to_nfkc_casefold(std::string_view text);

/// Returns one step of the compatibility decomposition. The character must have one.
std::string decomposition_of(char32_t c);

}  // namespace urlward::text
