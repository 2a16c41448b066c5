// The URL Standard's host parser.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/parser.hpp>

#include "text/diagnostics.hpp"

namespace urlward {

/// Appends the host of a special URL: a domain or an address. `written` is not empty.
std::optional<host_kind> append_host(std::string& out, std::string_view written,
                                     const parse_options& options, text::diagnostics& report);

/// This is `append_host` for text outside a URL, which may be empty or not UTF-8.
std::optional<host_kind> append_bare_host(std::string& out, std::string_view written,
                                          const parse_options& options, text::diagnostics& report);

/// Appends the host of any other URL: opaque, empty or an IPv6 address.
std::optional<host_kind> append_opaque_host(std::string& out, std::string_view written,
                                            text::diagnostics& report);

}  // namespace urlward
