#include "idna/deviation.hpp"

#include <unicode/usprep.h>

#include "idna/mapping.hpp"
#include "text/ascii.hpp"
#include "text/icu.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::idna {
namespace {

/// Looks for the characters that IDNA2003 and IDNA2008 map differently, such as "ß".
bool has_deviation_character(std::string_view mapped) {
  return text::to_utf32(mapped).find_first_of(U"\u00DF\u03C2\u200C\u200D") != text::npos;
}

std::string transitional(std::string_view mapped) {
  std::string out;
  for (const text::character c : text::characters{mapped}) {
    if (c.value == U'\u00DF') {
      out += "ss";
    } else if (c.value != text::zero_width_joiner && c.value != text::zero_width_non_joiner) {
      text::append_utf8(out, c.value == U'\u03C2' ? U'\u03C3' : c.value);
    }
  }
  return out;
}

/// Maps all but case as UTS 46 does. IDNA2008 would refuse such a character, and a refusal leads to
/// no other name, so it is no deviation.
std::string finish_mapping(std::string_view lower) {
  std::string out;
  for (const text::character c : text::characters{lower}) {
    const bool folds_to_capital = text::script_of(c.value) == USCRIPT_CHEROKEE;
    out += folds_to_capital ? std::string{c.bytes} : map(c.bytes);
  }
  return out;
}

std::optional<deviation> check_label(std::string_view label, std::size_t index,
                                     std::string_view lowered_in_name) {
  const std::string mapped = map(label);
  if (has_deviation_character(mapped)) return {{method::idna2003, index, transitional(mapped)}};
  if (std::optional<std::string> old = nameprep(label); old && *old != mapped) {
    return {{method::idna2003, index, std::move(*old)}};
  }
  // Whether a sigma is final depends on whether the client looks past the dots.
  const std::string lowered_alone = text::unicode_lower(label);
  for (const std::string_view lowered : {std::string_view{lowered_alone}, lowered_in_name}) {
    std::string other = finish_mapping(lowered);
    if (other == mapped) continue;
    const bool uncomposed = text::to_nfc(other) == mapped;
    return {
        {uncomposed ? method::no_normalisation : method::lower_casing, index, std::move(other)}};
  }
  if (text::to_nfc(label) != label) return {{method::no_normalisation, index, lowered_alone}};
  return std::nullopt;
}

}  // namespace

std::optional<std::string> nameprep(std::string_view label) {
  static const UStringPrepProfile* const profile = [] {
    UErrorCode status = U_ZERO_ERROR;
    const UStringPrepProfile* opened = usprep_openByType(USPREP_RFC3491_NAMEPREP, &status);
    text::require_success(status);
    return opened;
  }();
  const std::u16string source = text::to_utf16(label);
  std::u16string prepared;
  const UErrorCode outcome =
      text::icu_fill(prepared, 2 * source.size(), [&](UChar* to, int capacity, UErrorCode* status) {
        return usprep_prepare(profile, source.data(), text::icu_length(source), to, capacity,
                              USPREP_ALLOW_UNASSIGNED, nullptr, status);
      });
  if (outcome == U_STRINGPREP_PROHIBITED_ERROR || outcome == U_STRINGPREP_CHECK_BIDI_ERROR) {
    return std::nullopt;
  }
  text::require_success(outcome);
  return text::to_utf8(prepared);
}

std::vector<deviation> find_deviations(std::string_view name) {
  const std::string lowered_name = text::unicode_lower(name);
  const std::vector<std::string_view> labels = written_labels(name);
  const std::vector<std::string_view> lowered = written_labels(lowered_name);
  std::vector<deviation> found;
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (text::is_ascii(labels[i])) continue;
    if (std::optional<deviation> other = check_label(labels[i], i, lowered[i])) {
      found.push_back(std::move(*other));
    }
  }
  return found;
}

}  // namespace urlward::idna
