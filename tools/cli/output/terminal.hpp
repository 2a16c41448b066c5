// Text for people: colours, and widths in terminal columns. All text here is printable already.
#pragma once

#include <vector>

#include "common.hpp"

namespace urlward::cli {

enum class colour : std::uint8_t { bold, faint, red, yellow, cyan };

/// How text is drawn on one stream.
struct text_style {
  bool is_terminal = false;
  bool has_colour = false;
  std::size_t columns = 80;
  bool shows_secrets = false;

  static text_style of(int descriptor);

  [[nodiscard]] std::string paint(colour chosen, std::string_view text) const;

  /// Returns the spans of a URL to mask.
  [[nodiscard]] std::vector<byte_span> secrets_in(std::string_view url) const {
    return shows_secrets ? std::vector<byte_span>{} : find_secrets(url);
  }
  /// Returns a URL, or its start, in printable form and with those spans masked.
  [[nodiscard]] std::string show(std::string_view url, std::size_t most_bytes = npos) const {
    return shows_secrets ? printable(url.substr(0, character_start(url, most_bytes)))
                         : masked(url, most_bytes);
  }
};

std::size_t columns_of(std::string_view text);

/// Breaks at spaces, and inside a word only when that is longer than a line.
std::vector<std::string> wrap(std::string_view text, std::size_t columns);

/// Replaces the middle of ASCII text by "..." if the text does not fit.
std::string shorten(std::string_view text, std::size_t columns);

/// Appends spaces if the text is narrower.
std::string pad(std::string_view text, std::size_t columns);

/// Returns "1 file" or "2 files".
std::string counted(std::uint64_t count, std::string_view noun);

}  // namespace urlward::cli
