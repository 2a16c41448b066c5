#include "extract/positions.hpp"

#include "text/utf8.hpp"

namespace urlward::extraction {

using namespace text;

detail::position position_finder::at(std::size_t offset) {
  offset = std::max(offset, offset_);
  std::string_view passed = text_.substr(offset_, offset - offset_);
  offset_ = offset;
  if (const std::size_t last = passed.rfind(line_end_); last != npos) {
    here_ = {here_.line + static_cast<std::uint64_t>(std::ranges::count(passed, line_end_)), 1};
    passed.remove_prefix(last + 1);
  }
  here_.column += count_characters(here_.column == 1 ? without_byte_order_mark(passed) : passed);
  return here_;
}

}  // namespace urlward::extraction
