#include "text/lines.hpp"

namespace urlward::text {
namespace {

std::size_t count_of(char sought, std::string_view text) {
  // Each piece's count fits into a byte, so the compiler can use vectors of bytes.
  constexpr std::size_t piece_size = 240;
  std::size_t count = 0;
  for (std::size_t at = 0; at < text.size(); at += piece_size) {
    std::uint8_t in_piece = 0;
    for (const char byte : text.substr(at, piece_size))
      in_piece = static_cast<std::uint8_t>(in_piece + (byte == sought ? 1 : 0));
    count += in_piece;
  }
  return count;
}

std::size_t padding_size(std::string_view text, bool at_front) {
  for (const std::string_view padding : {" ", "\t", "\u00A0", "\u3000"}) {
    if (at_front ? text.starts_with(padding) : text.ends_with(padding)) return padding.size();
  }
  return 0;
}

}  // namespace

std::string_view trim_padding(std::string_view text) {
  while (const std::size_t size = padding_size(text, true)) text.remove_prefix(size);
  while (const std::size_t size = padding_size(text, false)) text.remove_suffix(size);
  return text;
}

std::optional<line> line_block::take_item() {
  while (!text.empty()) {
    line next = take_line();
    next.text = trim_padding(next.text);
    if (!next.text.empty()) return next;
  }
  return std::nullopt;
}

line_block line_block::take_lines(std::size_t most) {
  constexpr std::size_t step = 1024;
  line_block front = *this;
  // Line ends are counted in large steps while that cannot overshoot, and then one by one.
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

}  // namespace urlward::text
