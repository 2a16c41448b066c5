#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/parser.hpp>

namespace urlward {

/// Says where one part of a URL stands in the text.
struct written_part {
  url_part part{};
  byte_span span;
};

/// Describes a character that is not printable ASCII, a space, a backslash, or an escape in the
/// host.
struct odd_character {
  char32_t code_point = 0;
  /// This is its name in Unicode, or empty if it has none.
  std::string name;
  /// This covers the character, or the escapes that spell it.
  byte_span span;
  /// This is absent for a character between the parts.
  std::optional<url_part> part;
  /// This is what the URL Standard makes of it, before Punycode. It is empty if the character is
  /// dropped, and absent if it is not allowed there.
  std::optional<std::string> becomes;
};

/// Tells how the URL Standard reads a text. A text without a scheme is read as https, as in the
/// linter.
struct explanation {
  /// The parts are in order. For an invalid URL they go as far as they are known.
  std::vector<written_part> parts;
  /// This holds the first hundred odd characters of each part.
  std::vector<odd_character> characters;
  /// These say what would be contacted: the mapped host, and the port or else the scheme's default.
  std::optional<std::string> host;
  std::optional<std::uint16_t> port;
  /// This is a portable URL (see `is_portable`) with the same reading, if there is one.
  std::optional<std::string> portable;
};

/// Takes a URL apart. Only `options.base` and `options.limits` are used.
[[nodiscard]] URLWARD_API explanation explain(std::string_view text,
                                              const parse_options& options = {});

}  // namespace urlward
