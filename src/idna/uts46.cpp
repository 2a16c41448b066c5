#include "idna/uts46.hpp"

#include <unicode/uidna.h>

#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "text/icu.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward::idna {
namespace {

const UIDNA* processor() {
  // Never closed, so that it outlives every thread that might still be parsing at exit.
  static const UIDNA* const instance = [] {
    UErrorCode status = U_ZERO_ERROR;
    const UIDNA* opened =
        uidna_openUTS46(UIDNA_CHECK_BIDI | UIDNA_CHECK_CONTEXTJ | UIDNA_NONTRANSITIONAL_TO_ASCII |
                            UIDNA_NONTRANSITIONAL_TO_UNICODE,
                        &status);
    text::require_success(status);
    return opened;
  }();
  return instance;
}

std::optional<std::string> icu_to_ascii(std::string_view domain) {
  constexpr std::uint32_t tolerated =
      UIDNA_ERROR_EMPTY_LABEL | UIDNA_ERROR_LABEL_TOO_LONG | UIDNA_ERROR_DOMAIN_NAME_TOO_LONG |
      UIDNA_ERROR_LEADING_HYPHEN | UIDNA_ERROR_TRAILING_HYPHEN | UIDNA_ERROR_HYPHEN_3_4;
  UIDNAInfo info = UIDNA_INFO_INITIALIZER;
  std::string ascii;
  const UErrorCode outcome = text::icu_fill(
      ascii, 2 * domain.size() + 16, [&](char* to, int capacity, UErrorCode* status) {
        return uidna_nameToASCII_UTF8(processor(), domain.data(), text::icu_length(domain), to,
                                      capacity, &info, status);
      });
  if (outcome == U_INPUT_TOO_LONG_ERROR) return std::nullopt;
  text::require_success(outcome);
  if ((info.errors & ~tolerated) != 0) return std::nullopt;
  return ascii;
}

/// The two checks that came after Unicode 15.0, for a name that ICU 72 has let through.
bool passes_newer_checks(std::string_view ascii) {
  std::string unicode = decode_name(ascii);
  if (has_ace_label(unicode)) return false;
  // Unicode 16 made U+1171E a spacing mark, which changes its bidi class and joining type. The
  // vowel sign after it has always had the new ones.
  constexpr std::string_view reclassified = "\xF0\x91\x9C\x9E";
  constexpr std::string_view stand_in = "\xF0\x91\x9C\xA0";
  std::size_t at = unicode.find(reclassified);
  if (at == text::npos) return true;
  for (; at != text::npos; at = unicode.find(reclassified, at)) {
    unicode.replace(at, reclassified.size(), stand_in);
  }
  return icu_to_ascii(unicode).has_value();
}

}  // namespace

std::optional<std::string> to_ascii(std::string_view domain) {
  if (!icu_needs_correction()) return icu_to_ascii(domain);
  std::optional<std::string> ascii = icu_to_ascii(apply_correction(domain));
  if (ascii && !passes_newer_checks(*ascii)) return std::nullopt;
  return ascii;
}

std::string decode_name(std::string_view ascii) {
  std::string out;
  for (const std::string_view label : text::split{ascii, '.'}) {
    const auto decoded = has_ace_prefix(label) ? decode_label(label) : std::nullopt;
    if (decoded) {
      for (const char32_t c : *decoded) text::append_utf8(out, c);
    } else {
      out += label;
    }
    out += '.';
  }
  out.pop_back();
  return out;
}

}  // namespace urlward::idna
