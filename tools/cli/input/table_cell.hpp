#pragma once

#include "entry.hpp"

namespace urlward::cli {

inline constexpr const char* row_too_long = "the row is longer than the limit (--max-url-bytes)";

struct table_cell {
  /// Its row starts on this line.
  std::uint64_t line = 0;
  std::string text;
  /// If the row cannot be trusted, this says why, and `text` is the row's first line.
  std::string fault;
  /// This is the row as it was written, up to its last line feed.
  std::string row{};
  row_shape shape{};
};

}  // namespace urlward::cli
