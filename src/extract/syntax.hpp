// What a file is written in, told from its name and its first bytes.
#pragma once

#include <cstdint>
#include <string_view>

#include "text/ascii.hpp"

namespace urlward::extraction {

using namespace text;

/// This decides where a file's URLs end, and how they are escaped.
enum class syntax : std::uint8_t {
  plain,
  prose,
  markdown,
  html,
  manual,
  table,
  shell,
  batch,
  json,
  data,
  code
};

/// A syntax in which links can be told from code. Finding URLs is generous and needs only
/// `syntax`; changing them must be certain.
enum class dialect : std::uint8_t { none, markdown, html, xml, asciidoc, text, table };

constexpr bool is_markup(syntax kind) { return kind == syntax::html || kind == syntax::markdown; }
/// Whether its strings have backslash escapes.
constexpr bool is_program(syntax kind) { return kind >= syntax::json; }

/// The functions below look at this much of a file.
inline constexpr std::size_t start_size = std::size_t{8} << 10U;

syntax syntax_of(std::string_view path, std::string_view start);

/// Returns `none` for programs and their data, and for files that the project must not change.
dialect dialect_of(std::string_view path, syntax kind, std::string_view start);

/// Whether the name or the first line says that the file is text, whatever else it holds.
bool is_declared_text(std::string_view path, std::string_view start);

}  // namespace urlward::extraction
