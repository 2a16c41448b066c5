#pragma once

#include <cstdint>
#include <string_view>

namespace urlward::cli {

/// What a file is written in, as far as that decides where its URLs end and how they are escaped.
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

constexpr bool is_markup(syntax kind) { return kind == syntax::html || kind == syntax::markdown; }
/// Its strings have backslash escapes.
constexpr bool is_program(syntax kind) { return kind >= syntax::json; }

/// By the name, or else by the first bytes.
syntax syntax_of(std::string_view path, std::string_view start);

/// Whether the name or the first line says that the file is text, whatever else it holds.
bool is_declared_text(std::string_view path, std::string_view start);

constexpr std::string_view file_name_of(std::string_view path) {
  return path.substr(path.rfind('/') + 1);
}

/// The whole name if it has no dot.
constexpr std::string_view extension_of(std::string_view path) {
  return path.substr(path.find_last_of("./") + 1);
}

}  // namespace urlward::cli
