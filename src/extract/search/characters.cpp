#include "extract/search/characters.hpp"

#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace urlward::extraction {

using namespace text;

bool is_any_letter(char32_t c) { return c < 0x80 ? is_letter(c) : in_category(c, U_GC_L_MASK); }

bool is_unspaced(char32_t c) {
  if (c < 0x80 || !is_any_letter(c)) return false;
  return property_value(c, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE || has_unspaced_words(c);
}

role role_of(char32_t c) {
  if (c < 0x80) {
    if (is_alphanumeric(c) || is_one_of(c, U".-_:@%")) return role::part;
    if (is_one_of(c, U"\"'`()[]{}<>")) return role::bracket;
    return c <= ' ' || c == 0x7F || is_one_of(c, U",;|") ? role::separator : role::ambiguous;
  }
  if (is_one_of(c, U"。．｡")) return role::other_dot;
  if (in_category(c, U_GC_PS_MASK | U_GC_PE_MASK | U_GC_PI_MASK | U_GC_PF_MASK))
    return role::bracket;
  if (in_category(c, U_GC_Z_MASK) || is_one_of(c, U"，、；！､،؛؟।…—―→←⇒│｜"))
    return role::separator;
  return in_category(c, U_GC_P_MASK) || is_one_of(c, U"™®©～\uFFFD") ? role::ambiguous : role::part;
}

}  // namespace urlward::extraction
