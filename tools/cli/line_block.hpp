// Whole lines in memory, which one thread can read while another takes them apart.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace urlward::cli {

struct line {
  /// Without its line end or a byte-order mark.
  std::string_view text;
  std::uint64_t number = 0;
  /// The line was longer than the reader holds, and `text` is only its start.
  bool cut = false;
};

struct line_block {
  /// Only the input's last line may lack its end.
  std::string_view text{};
  std::uint64_t lines_before = 0;
  char line_end = '\n';
  std::size_t longest = 0;

  /// `text` is not empty.
  line take_line();
  /// Takes up to that many lines from the front.
  line_block take_lines(std::size_t most);
};

inline line line_block::take_line() {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  // The text may be in another core's cache.
  for (const std::size_t ahead : {1024U, 1088U})
    __builtin_prefetch(text.data() + std::min(ahead, text.size()));
  std::string_view taken = text.substr(0, text.find(line_end));
  text.remove_prefix(std::min(taken.size() + 1, text.size()));
  const bool cut = taken.size() > longest;
  taken = taken.substr(0, longest);
  // Files that were joined with cat have such marks in their middle too.
  while (taken.starts_with(byte_order_mark)) taken.remove_prefix(byte_order_mark.size());
  while (taken.ends_with('\r')) taken.remove_suffix(1);
  return {taken, ++lines_before, cut};
}

}  // namespace urlward::cli
