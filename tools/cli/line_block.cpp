#include "line_block.hpp"

namespace urlward::cli {
namespace {

std::size_t count_of(char wanted, std::string_view text) {
  // In pieces whose count fits a byte, so that the compiler can use vectors of bytes.
  constexpr std::size_t piece_size = 240;
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += piece_size) {
    std::uint8_t in_piece = 0;
    for (const char byte : text.substr(at, piece_size))
      in_piece = static_cast<std::uint8_t>(in_piece + (byte == wanted ? 1 : 0));
    count += in_piece;
  }
  return count;
}

}  // namespace

line_block line_block::take_lines(std::size_t most) {
  constexpr std::size_t step = 1024;
  line_block front = *this;
  // By steps while they cannot overshoot, and then line by line.
  while (text.size() > step) {
    const std::size_t count = count_of(line_end, text.substr(0, step));
    if (count >= most) break;
    most -= count;
    lines_before += count;
    text.remove_prefix(step);
  }
  for (; most > 0 && !text.empty(); --most) take_line();
  front.text.remove_suffix(text.size());
  return front;
}

}  // namespace urlward::cli
