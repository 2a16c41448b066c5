#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/diagnostics.hpp"

namespace urlward::ip {

using ipv6_address = std::array<std::uint16_t, 8>;

/// `text` has no brackets. RFC 3986 and the URL Standard admit the same spellings; the errors
/// carry the latter's names.
std::optional<ipv6_address> parse_ipv6(std::string_view text, text::diagnostics& report);

/// Writes the address as the URL Standard does, without brackets.
void append_ipv6(std::string& out, const ipv6_address& address);

}  // namespace urlward::ip
