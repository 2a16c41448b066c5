// What a file is written in, told from its name and its first bytes. Each syntax is one file in
// syntaxes/, and the search knows nothing of it but this description.
#pragma once

#include <cstdint>
#include <string_view>

#include "extract/escapes.hpp"

namespace urlward::extraction {

struct search;
struct surroundings;

/// A syntax in which links can be told from code. Finding URLs is generous and needs only
/// `syntax`; changing them must be certain.
enum class dialect : std::uint8_t { none, markdown, html, xml, asciidoc, text, table };

/// Reads a kind of link that is known by its markup, whatever the scheme of its target.
struct link_reader {
  /// `read` is called wherever this character stands.
  char trigger = '\0';
  void (*read)(search& in, std::size_t at) = nullptr;
};

/// Looks around a URL that was found by its scheme, for the link's text or the URL's end.
using url_refiner = void (*)(const search& in, std::size_t start, surroundings& around);

struct syntax {
  /// This has a space before and after each extension, or whole name without a dot.
  std::string_view extensions{};
  /// Recognises a file whose name says nothing.
  bool (*is_first_line)(std::string_view line) = nullptr;
  /// These hold everywhere in the file.
  escapes known{};
  /// These end a URL that is not in quotes.
  std::u32string_view separators{};
  /// "<b>" is a tag, and an attribute's value ends only with its quote.
  bool has_tags = false;
  /// A line is a command, and so a URL in it is a word of its own.
  bool has_commands = false;
  /// A NUL stands for nothing.
  bool drops_nuls = false;
  /// It is text for people, though it has no `dialect`.
  bool is_prose = false;
  link_reader links{};
  url_refiner refine = nullptr;
  /// Gets the file's name and its start, in lower case. Without this, no URL is fixed.
  dialect (*dialect_of)(std::string_view name, std::string_view head) = nullptr;

  [[nodiscard]] bool is_markup() const { return known.entities; }
  [[nodiscard]] bool is_program() const { return known.strings; }
};

/// Returns the whole name if it has no dot.
constexpr std::string_view extension_of(std::string_view path) {
  return path.substr(path.find_last_of("./") + 1);
}

/// The functions below look at this much of a file.
inline constexpr std::size_t start_size = std::size_t{8} << 10U;

const syntax& syntax_of(std::string_view path, std::string_view start);

/// Returns `none` for programs and their data, and for files that the project must not change.
dialect dialect_of(std::string_view path, const syntax& kind, std::string_view start);

/// Whether the name or the first line says that the file is text, whatever else it holds.
bool is_declared_text(std::string_view path, std::string_view start);

}  // namespace urlward::extraction
