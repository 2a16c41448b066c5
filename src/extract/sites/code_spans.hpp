// The parts of a document that hold code. Where a reader would have to guess, as after a block that
// is never closed, the text counts as code: that costs a fix, and never damages a file.
#pragma once

#include <string_view>
#include <vector>

#include "extract/syntax.hpp"

namespace urlward::extraction {

struct text_range {
  std::size_t start;
  std::size_t end;
};

/// Whether the piece overlaps any of the spans, which are in order.
inline bool overlaps(const std::vector<text_range>& spans, text_range piece) {
  const auto next = std::ranges::upper_bound(spans, piece.start, {}, &text_range::end);
  return next != spans.end() && next->start < piece.end;
}

/// Returns the spans in order, in time linear in the text.
std::vector<text_range> find_code_spans(std::string_view text, dialect kind);

/// Returns only those that are certainly blocks of code, and not comments or indented prose.
std::vector<text_range> find_code_blocks(std::string_view text, dialect kind);

}  // namespace urlward::extraction
