#include <algorithm>
#include <array>

#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::lint {
namespace {

using text::has_property;
using text::has_unspaced_words;

/// An invisible character between its neighbours, which are 0 at the ends of the URL.
struct setting {
  char32_t before = 0;
  char32_t hidden = 0;
  char32_t after = 0;
};

constexpr char32_t zero_width_space = 0x200B;
constexpr char32_t ideographic_space = 0x3000;
constexpr char32_t mongolian_vowel_separator = 0x180E;
constexpr char32_t emoji_style = 0xFE0F;
constexpr char32_t keycap = 0x20E3;

bool is_cursive(char32_t c) {
  const int type = text::property_value(c, UCHAR_JOINING_TYPE);
  return type == U_JT_DUAL_JOINING || type == U_JT_RIGHT_JOINING || type == U_JT_LEFT_JOINING;
}

bool is_indic(char32_t c) {
  return text::script_of(c) > USCRIPT_INHERITED &&
         text::property_value(c, UCHAR_INDIC_SYLLABIC_CATEGORY) != U_INSC_OTHER;
}

bool is_pictograph(char32_t c) { return has_property(c, UCHAR_EXTENDED_PICTOGRAPHIC); }

bool needs_joiner(const setting& at) {
  const bool ends_emoji = is_pictograph(at.before) || at.before == emoji_style ||
                          has_property(at.before, UCHAR_EMOJI_MODIFIER);
  if (ends_emoji) return at.hidden == text::zero_width_joiner && is_pictograph(at.after);
  // A vowel mark may stand between an Arabic letter and the joiner.
  const bool marked_letter = text::in_category(at.before, U_GC_MN_MASK) && is_cursive(at.after);
  return is_cursive(at.before) || is_indic(at.before) || marked_letter;
}

/// Persian writes a non-joiner before an ending such as the plural, after a number or a Latin word
/// too.
bool precedes_persian_ending(const setting& at) {
  return at.hidden == text::zero_width_non_joiner && is_cursive(at.after) &&
         text::in_category(at.before, U_GC_L_MASK | U_GC_ND_MASK);
}

bool needs_selector(const setting& at) {
  if (at.hidden == emoji_style || at.hidden == emoji_style - 1) {
    return is_pictograph(at.before) || at.after == keycap;
  }
  return has_property(at.before, UCHAR_IDEOGRAPHIC) ||
         (text::script_of(at.before) == USCRIPT_MONGOLIAN && !text::is_invisible(at.before));
}

bool is_wide_letter(char32_t c) {
  return text::property_value(c, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE && !text::is_invisible(c);
}

bool is_needed(const setting& at, bool in_host) {
  if (at.hidden == text::zero_width_joiner || at.hidden == text::zero_width_non_joiner) {
    return needs_joiner(at) || (!in_host && precedes_persian_ending(at));
  }
  if (has_property(at.hidden, UCHAR_VARIATION_SELECTOR) || at.hidden == mongolian_vowel_separator) {
    return needs_selector(at);
  }
  if (in_host) return false;
  if (at.hidden == zero_width_space) {
    return has_unspaced_words(at.before) && has_unspaced_words(at.after);
  }
  return at.hidden == ideographic_space && (is_wide_letter(at.before) || is_wide_letter(at.after));
}

/// The length of the flag of England, Scotland or Wales at the front: the only emoji that are
/// spelled with tag characters, which otherwise can hide whole sentences.
std::size_t tag_flag_length(std::string_view text) {
  constexpr auto flags = std::to_array<std::string_view>({
      "\U0001F3F4\U000E0067\U000E0062\U000E0065\U000E006E\U000E0067\U000E007F",
      "\U0001F3F4\U000E0067\U000E0062\U000E0073\U000E0063\U000E0074\U000E007F",
      "\U0001F3F4\U000E0067\U000E0062\U000E0077\U000E006C\U000E0073\U000E007F",
  });
  const bool found = std::ranges::count(flags, text.substr(0, flags.front().size())) != 0;
  return found ? flags.front().size() : 0;
}

std::string_view effect_of(char32_t c, char32_t next) {
  if (c == 0x1B && next == '[') return " starts a terminal's colour or control code";
  if (has_property(c, UCHAR_BIDI_CONTROL)) return " changes the order in which the URL is shown";
  return " is hidden in the URL";
}

/// Takes invisible characters from the front of `rest`, and counts them.
std::size_t take_invisible(std::string_view& rest) {
  std::size_t count = 0;
  for (const text::character c : text::characters{rest}) {
    if (!text::is_invisible(c.value)) break;
    rest.remove_prefix(c.bytes.size());
    ++count;
  }
  return count;
}

void check_hidden_character(const context& url, reporter& report) {
  std::string_view rest = url.text();
  if (text::printable_ascii.covers(rest)) return;
  const std::string_view host = url.written(url_part::host).value_or(text::start_of(rest));
  setting at;
  while (!rest.empty() && !report.is_full()) {
    const std::string_view from = rest;
    const text::character c = text::first_character(rest);
    rest.remove_prefix(std::max(c.bytes.size(), tag_flag_length(rest)));
    at = {at.hidden, c.value, rest.empty() ? 0 : text::first_character(rest).value};
    if (!text::is_invisible(c.value) || is_needed(at, text::lies_within(c.bytes, host))) continue;
    const std::size_t more = take_invisible(rest);
    report.add(from.substr(0, from.size() - rest.size()),
               text::concat(text::describe(c.value), effect_of(c.value, at.after),
                            more == 0 ? "" : ", with " + std::to_string(more) + " more after it",
                            url.destination()));
  }
}

}  // namespace

constinit const rule hidden_character{
    {.name = "hidden-character",
     .severity = severity::error,
     .summary = "A raw control, invisible or bidirectional character.",
     .explanation = "What a person sees is not what a client gets: the character cannot be seen, "
                    "or reverses the text around it, and clients drop, encode or refuse it. "
                    "Joiners, selectors and spaces that a script or an emoji needs are left alone.",
     .bad_example = "https://example.com/in\u200Bvoice.pdf",
     .good_example = "https://example.com/invoice.pdf"},
    check_hidden_character,
    url_class::irregular,
    category::deception};

}  // namespace urlward::lint
