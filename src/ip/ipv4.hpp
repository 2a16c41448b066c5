#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "text/diagnostics.hpp"

namespace urlward::ip {

using ipv4_address = std::uint32_t;

/// Reads four decimal numbers without leading zeros, the one spelling that all parsers agree on.
std::optional<ipv4_address> parse_dotted_quad(std::string_view text);

/// Whether the URL Standard takes this ASCII host for an IPv4 address, valid or not.
bool ends_in_number(std::string_view host);

/// The URL Standard's IPv4 parser: one to four parts, each decimal, octal or hexadecimal.
std::optional<ipv4_address> parse_ipv4(std::string_view text, text::diagnostics& report);

void append_ipv4(std::string& out, ipv4_address address);

}  // namespace urlward::ip
