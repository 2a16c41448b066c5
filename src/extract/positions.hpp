#pragma once

#include <string_view>

#include "extract/scan_file.hpp"
#include "text/lines.hpp"

namespace urlward::extraction {

/// Turns offsets in a text into lines and columns. It walks forward only.
class position_finder {
 public:
  /// `first` is where the text starts in its file.
  position_finder(std::string_view text, detail::position first)
      : text_(text), line_end_(text::line_end_of(text)), here_(first) {}

  /// An offset before that of the last call counts as that.
  detail::position at(std::size_t offset);

 private:
  std::string_view text_;
  char line_end_;
  std::size_t offset_ = 0;
  detail::position here_;
};

}  // namespace urlward::extraction
