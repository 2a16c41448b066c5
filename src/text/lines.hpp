// The lines of a text as people save it: with any line end, padding, and byte-order marks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string_view>

#include "text/ascii.hpp"

namespace urlward::text {

constexpr std::string_view without_byte_order_mark(std::string_view text) {
  return text.starts_with("\uFEFF") ? text.substr(3) : text;
}

/// Trims spaces and tabs, and the no-break and ideographic spaces that pasted lists bring along.
std::string_view trim_padding(std::string_view text);

/// A lone CR ends lines only in a text without LF, as in old Mac files.
inline char line_end_of(std::string_view text) {
  return text.find('\n') == npos && text.find('\r') != npos ? '\r' : '\n';
}

struct line {
  /// This has no line end and no byte-order mark.
  std::string_view text;
  std::uint64_t number = 0;
  /// The line was longer than the block's limit, and `text` is only its start.
  bool cut = false;
  /// This many carriage returns follow `text` in memory.
  std::uint32_t returns = 0;

  /// Returns the line as it was written, up to its line feed.
  [[nodiscard]] std::string_view with_returns() const {
    return {text.data(), text.size() + returns};
  }
};

/// Whole lines in memory, which are taken from the front.
struct line_block {
  std::string_view text{};
  char line_end = line_end_of(text);
  std::uint64_t lines_before = 0;
  std::size_t longest = npos;

  /// `text` must not be empty.
  line take_line();
  /// Takes the next line that is not blank, and trims its padding. Every list is read by this.
  std::optional<line> take_item();
  line_block take_lines(std::size_t most);
};

inline line line_block::take_line() {
  // Prefetching pays because another thread read the text, so it is in another core's cache.
  for (const std::size_t ahead : {1024U, 1088U})
    __builtin_prefetch(text.data() + std::min(ahead, text.size()));
  std::string_view taken = text.substr(0, text.find(line_end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  const bool cut = taken.size() > longest;
  taken = taken.substr(0, longest);
  // Files that were joined with cat have byte-order marks in their middle too.
  while (taken.starts_with("\uFEFF")) taken.remove_prefix(3);
  std::uint32_t returns = 0;
  for (; taken.ends_with('\r'); ++returns) taken.remove_suffix(1);
  return {taken, ++lines_before, cut, returns};
}

}  // namespace urlward::text
