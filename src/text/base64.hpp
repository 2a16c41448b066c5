// Base64 (RFC 4648). Either alphabet is read, with or without padding.
#pragma once

#include <string>
#include <string_view>

namespace urlward::text {

/// Returns `npos` for a byte that is no digit.
std::size_t base64_value(char digit);

/// Reads up to the first byte that is no digit.
std::string from_base64(std::string_view digits_first);

std::string to_base64(std::string_view bytes);

}  // namespace urlward::text
