#include "idna/context.hpp"

#include <algorithm>
#include <cstdint>

#include "text/unicode.hpp"

namespace urlward::idna {
namespace {

/// Whether the nearest character that is not transparent joins on the given side.
template <class Iterator>
bool joins(Iterator nearest, const Iterator& end, UJoiningType side) {
  for (; nearest != end; ++nearest) {
    const int type = text::property_value(*nearest, UCHAR_JOINING_TYPE);
    if (type != U_JT_TRANSPARENT) return type == side || type == U_JT_DUAL_JOINING;
  }
  return false;
}

bool joiner_fits(std::u32string_view before, char32_t joiner, std::u32string_view after) {
  constexpr int virama = 9;
  if (!before.empty() &&
      text::property_value(before.back(), UCHAR_CANONICAL_COMBINING_CLASS) == virama) {
    return true;
  }
  return joiner == text::zero_width_non_joiner &&
         joins(before.rbegin(), before.rend(), U_JT_LEFT_JOINING) &&
         joins(after.begin(), after.end(), U_JT_RIGHT_JOINING);
}

/// Returns the CONTEXTO rule that the character at `at` breaks, if any.
std::optional<std::string_view> check_other_context(std::u32string_view label, std::size_t at) {
  const char32_t c = label[at];
  const char32_t before = at == 0 ? 0 : label[at - 1];
  const char32_t after = at + 1 == label.size() ? 0 : label[at + 1];
  const auto is_japanese = [](char32_t each) {
    const UScriptCode script = text::script_of(each);
    return script == USCRIPT_HIRAGANA || script == USCRIPT_KATAKANA || script == USCRIPT_HAN;
  };
  const auto is_extended_digit = [](char32_t each) { return each >= 0x06F0 && each <= 0x06F9; };
  if (c == 0x00B7 && (before != 'l' || after != 'l'))
    return "may stand only between two 'l' (CONTEXTO)";
  if (c == 0x0375 && text::script_of(after) != USCRIPT_GREEK)
    return "may stand only before Greek (CONTEXTO)";
  if ((c == 0x05F3 || c == 0x05F4) && text::script_of(before) != USCRIPT_HEBREW) {
    return "may stand only after Hebrew (CONTEXTO)";
  }
  if (c == 0x30FB && std::ranges::none_of(label, is_japanese))
    return "may stand only among Japanese (CONTEXTO)";
  if (c >= 0x0660 && c <= 0x0669 && std::ranges::any_of(label, is_extended_digit)) {
    return "is mixed with the other Arabic-Indic digits (CONTEXTO)";
  }
  return std::nullopt;
}

using class_mask = std::uint32_t;

constexpr class_mask mask(int bidi_class) { return 1U << static_cast<unsigned>(bidi_class); }
class_mask class_of(char32_t c) { return mask(text::property_value(c, UCHAR_BIDI_CLASS)); }

constexpr class_mask left = mask(U_LEFT_TO_RIGHT);
constexpr class_mask right = mask(U_RIGHT_TO_LEFT) | mask(U_RIGHT_TO_LEFT_ARABIC);
constexpr class_mask european_digit = mask(U_EUROPEAN_NUMBER);
constexpr class_mask arabic_digit = mask(U_ARABIC_NUMBER);
constexpr class_mask mark = mask(U_DIR_NON_SPACING_MARK);
constexpr class_mask neutral = mask(U_EUROPEAN_NUMBER_SEPARATOR) | mask(U_COMMON_NUMBER_SEPARATOR) |
                               mask(U_EUROPEAN_NUMBER_TERMINATOR) | mask(U_OTHER_NEUTRAL) |
                               mask(U_BOUNDARY_NEUTRAL);

}  // namespace

std::optional<misplaced> check_joiners(std::u32string_view label) {
  for (std::size_t i = 0; i < label.size(); ++i) {
    if (label[i] != text::zero_width_joiner && label[i] != text::zero_width_non_joiner) continue;
    if (!joiner_fits(label.substr(0, i), label[i], label.substr(i + 1))) {
      return misplaced{label[i], "stands where no script needs a joiner (CONTEXTJ)"};
    }
  }
  return std::nullopt;
}

std::optional<misplaced> check_other_contexts(std::u32string_view label) {
  for (std::size_t i = 0; i < label.size(); ++i) {
    if (const auto reason = check_other_context(label, i)) return misplaced{label[i], *reason};
  }
  return std::nullopt;
}

std::optional<misplaced> check_bidi(std::u32string_view label) {
  if (label.empty()) return std::nullopt;
  if ((class_of(label.front()) & (left | right)) == 0) {
    return misplaced{label.front(),
                     "cannot start a label in a name with right-to-left text (bidi rule 1)"};
  }
  const bool rtl = (class_of(label.front()) & right) != 0;
  const class_mask may_end = european_digit | (rtl ? right | arabic_digit : left);
  class_mask seen = 0;
  char32_t last = label.front();
  for (const char32_t c : label) {
    if ((class_of(c) & (may_end | neutral | mark)) == 0) {
      return misplaced{c, rtl ? "cannot stand in a right-to-left label (bidi rule 2)"
                              : "cannot stand in a left-to-right label (bidi rule 5)"};
    }
    seen |= class_of(c);
    if ((seen & european_digit) != 0 && (seen & arabic_digit) != 0) {
      return misplaced{c, "mixes Arabic and European digits (bidi rule 4)"};
    }
    if (class_of(c) != mark) last = c;
  }
  if ((class_of(last) & may_end) != 0) return std::nullopt;
  return misplaced{last,
                   rtl ? "cannot end a right-to-left label (bidi rule 3)"
                       : "cannot end a label in a name with right-to-left text (bidi rule 6)"};
}

}  // namespace urlward::idna
