// Which files may be fixed, and by whose rules.
#pragma once

#include <cstdint>
#include <string_view>

#include "scan/syntax.hpp"

namespace urlward::cli {

/// A syntax in which links can be told from code. Finding URLs is generous and needs only
/// `syntax`; changing them must be certain.
enum class dialect : std::uint8_t { none, markdown, html, xml, asciidoc, text, table };

/// `none` for programs and their data, and for files whose words are not the project's to change.
dialect dialect_of(std::string_view path, syntax kind, std::string_view start);

}  // namespace urlward::cli
