// RFC 3492. ICU and libidn2 offer it only together with validation, and a linter has to see the
// labels that fail it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "text/ascii.hpp"

namespace urlward::idna {

inline constexpr std::string_view ace_prefix = "xn--";

constexpr bool has_ace_prefix(std::string_view label) {
  return text::equals_ignoring_case(label.substr(0, ace_prefix.size()), ace_prefix);
}

/// Whether some label of this ASCII name starts with "xn--".
bool has_ace_label(std::string_view name);

/// Returns an ASCII label as it is, and any other as "xn--" and its Punycode. Nothing is mapped or
/// validated.
std::string encode_label(std::string_view label);
/// The label must have a code point outside ASCII.
void append_encoded_label(std::string& out, std::u32string_view points);

/// Decodes an "xn--" label without validating it. Returns nothing if it is not Punycode, or is
/// longer than ICU would decode.
std::optional<std::u32string> decode_label(std::string_view label);
/// This appends the code points instead. On failure `out` may hold some of them.
bool append_decoded_label(std::u32string& out, std::string_view label);

}  // namespace urlward::idna
