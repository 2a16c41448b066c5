// Input as it appears in messages: always printable, and never long.
#pragma once

#include <string>
#include <string_view>

namespace urlward::text {

/// "U+200B".
std::string code_point_number(char32_t c);

/// "ZERO WIDTH SPACE"; empty for a character that has no name, such as a control.
std::string unicode_name(char32_t c);

/// "'<'", "a space" or "U+200B ZERO WIDTH SPACE".
std::string describe(char32_t c);

/// The first character, "the byte 0xFF", or "the end" of empty text.
std::string describe_first(std::string_view text);

/// Printable, with passwords masked, and with its middle left out when it is longer than a host
/// name can be.
std::string excerpt(std::string_view whole);

/// The excerpt in single quotes.
std::string quote(std::string_view text);

}  // namespace urlward::text
