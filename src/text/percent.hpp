#pragma once

#include <string>
#include <string_view>

#include <urlward/export.h>
#include <urlward/error.hpp>

#include "text/ascii.hpp"

namespace urlward::text {

/// Whether `text` has "%" and two hexadecimal digits at `at`.
constexpr bool has_escape_at(std::string_view text, std::size_t at) {
  return at + 2 < text.size() && text[at] == '%' && hex_digits.contains(text[at + 1]) &&
         hex_digits.contains(text[at + 2]);
}

/// Returns the byte that the escape at `at` stands for.
constexpr char escaped_byte(std::string_view text, std::size_t at) {
  return static_cast<char>((hex_value(text[at + 1]) << 4U) | hex_value(text[at + 2]));
}

/// Returns the index of the first well-formed escape at or after `from`, or `npos`.
std::size_t find_escape(std::string_view text, std::size_t from = 0);

void append_hex(std::string& out, char byte);

/// This is exported for liburlward-fetch.
URLWARD_API void append_percent_encoded(std::string& out, std::string_view text,
                                        const byte_set& encoded);

inline std::string percent_encode(std::string_view text, const byte_set& encoded) {
  std::string out;
  append_percent_encoded(out, text, encoded);
  return out;
}

/// A "%" that starts no escape stays as it is.
std::string percent_decode(std::string_view text);

/// Returns the piece of `encoded` that became `span` of its decoded form.
std::string_view before_decoding(std::string_view encoded, byte_span span);

}  // namespace urlward::text
