// The mapping step of UTS 46, as of Unicode 17 whichever ICU is loaded.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace urlward::idna {

/// Whether the loaded ICU predates Unicode 16, which last changed the mapping of old characters.
bool icu_needs_correction();

/// Maps the 71 characters that ICU 72 refuses, or maps differently from Unicode 17.
std::string apply_correction(std::string_view domain);

/// Maps and normalises a name, but does not validate it. A disallowed character becomes U+FFFD.
std::string map(std::string_view domain);

/// Whether it is a letter that its language's keyboard types as one, and that mapping splits into
/// parts of the same script. Examples are Thai SARA AM and the Indic letters with a nukta.
bool is_typed_compound(char32_t c);

/// The full stop, and the three characters that map to it.
constexpr bool is_label_separator(char32_t c) {
  return c == '.' || c == 0x3002 || c == 0xFF0E || c == 0xFF61;
}

/// Splits a name that has not been mapped. Its mapped form has the same number of labels.
std::vector<std::string_view> written_labels(std::string_view domain);

}  // namespace urlward::idna
