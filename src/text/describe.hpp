// Input as it appears in messages: always printable, and never long.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/error.hpp>

namespace urlward::text {

/// Returns a text such as "U+200B".
std::string code_point_number(char32_t c);

/// Returns a name such as "ZERO WIDTH SPACE". It is empty for a control, which has none.
std::string unicode_name(char32_t c);

/// Returns a text such as "'<'", "a space" or "U+200B ZERO WIDTH SPACE".
std::string describe(char32_t c);

/// Describes the first character, or returns "the byte 0xFF", or "the end" for empty text.
std::string describe_first(std::string_view text);

inline constexpr std::string_view secret_mask = "***";

/// Returns `piece`, which lies within `whole`, with "***" for the ordered spans of `whole`. They
/// are found in the whole text because a password cannot be recognised once its "@" is cut off.
std::string mask_spans(std::string_view whole, std::string_view piece,
                       std::span<const byte_span> spans);

/// These two mask what `find_passwords` and `find_secrets` return.
std::string mask_passwords(std::string_view whole, std::string_view piece);
std::string mask_secrets(std::string_view whole);

/// Returns the text, or its start, in printable form and with secrets masked. It is exported
/// for liburlward-fetch.
URLWARD_API std::string masked(std::string_view whole,
                               std::size_t most_bytes = std::string_view::npos);

/// Like `masked`, but leaves out the middle of a text that is longer than a host name can be.
std::string excerpt(std::string_view whole);

/// Returns the excerpt in single quotes.
std::string quote(std::string_view text);

/// Counts the bytes to insert, delete or replace, in time proportional to the product of the sizes.
std::size_t edit_distance(std::string_view a, std::string_view b);

/// Returns the word of `known`, which is not empty, that is the fewest edits away from `word`.
std::string_view nearest(std::string_view word, const std::vector<std::string_view>& known);

}  // namespace urlward::text
