#pragma once

#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "text/ascii.hpp"

namespace urlward::text {

/// Reads digits and nothing else. A number that overflows gives the type's maximum.
template <class Unsigned>
std::optional<Unsigned> parse_number(std::string_view text, int base) {
  Unsigned value = std::numeric_limits<Unsigned>::max();  // On overflow, from_chars leaves it.
  const char* const end = text.data() + text.size();
  if (text.empty() || std::from_chars(text.data(), end, value, base).ptr != end)
    return std::nullopt;
  return value;
}

inline std::optional<std::uint64_t> parse_decimal(std::string_view text) {
  return parse_number<std::uint64_t>(text, 10);
}

/// Reads the number in an escape that starts with `prefix` and has exactly `size` digits.
inline std::optional<std::uint32_t> parse_hex_escape(std::string_view rest, std::string_view prefix,
                                                     std::size_t size) {
  if (!rest.starts_with(prefix) || rest.size() < prefix.size() + size) return std::nullopt;
  return parse_number<std::uint32_t>(rest.substr(prefix.size(), size), 16);
}

/// Reads a port that can be contacted, from 1 to 65535.
inline std::optional<std::uint16_t> parse_port(std::string_view text) {
  const std::uint64_t port = parse_decimal(text).value_or(0);
  if (port == 0 || port > UINT16_MAX) return std::nullopt;
  return static_cast<std::uint16_t>(port);
}

}  // namespace urlward::text
