#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/parser.hpp>

namespace urlward {

struct written_part {
  url_part part{};
  byte_span span;
};

/// A character that is not printable ASCII, a space, a backslash, or an escape in the host.
struct odd_character {
  char32_t code_point = 0;
  /// Unicode's name; empty for a character that has none.
  std::string name;
  /// Of the character, or of its escapes.
  byte_span span;
  /// Absent between the parts.
  std::optional<url_part> part;
  /// What the URL Standard makes of it, before Punycode: empty when it is dropped, and absent when
  /// it is not allowed there.
  std::optional<std::string> becomes;
};

/// How the URL Standard reads a text. Like the linter, it reads one without a scheme as https.
struct explanation {
  /// In order, and as far as they are known for an invalid URL.
  std::vector<written_part> parts;
  /// The first hundred of each part.
  std::vector<odd_character> characters;
  /// What would be contacted: the mapped host, and the port, or else the scheme's default.
  std::optional<std::string> host;
  std::optional<std::uint16_t> port;
  /// A portable URL (see `is_portable`) with this reading.
  std::optional<std::string> portable;
};

/// Of the options, the base and the limits count.
[[nodiscard]] URLWARD_API explanation explain(std::string_view text,
                                              const parse_options& options = {});

}  // namespace urlward
