#pragma once

#include <charconv>
#include <cstdint>
#include <limits>
#include <optional>
#include <string_view>

#include "text/ascii.hpp"

namespace urlward::text {

/// Digits and nothing else. A number that is too large gives the largest.
inline std::optional<std::uint64_t> parse_decimal(std::string_view text) {
  if (text.empty() || !digits.covers(text)) return std::nullopt;
  std::uint64_t value = std::numeric_limits<std::uint64_t>::max();
  std::from_chars(text.data(), text.data() + text.size(), value);  // leaves it on overflow
  return value;
}

/// Reads a port that can be contacted, from 1 to 65535.
inline std::optional<std::uint16_t> parse_port(std::string_view text) {
  const std::uint64_t port = parse_decimal(text).value_or(0);
  if (port == 0 || port > UINT16_MAX) return std::nullopt;
  return static_cast<std::uint16_t>(port);
}

}  // namespace urlward::text
