#pragma once

#include <functional>

#include "entry.hpp"

namespace urlward::cli {

inline constexpr const char* row_too_long = "the row is longer than the limit (--max-url-bytes)";

/// Its views are valid until the next row is read.
struct table_cell {
  /// Its row starts on this line.
  std::uint64_t line = 0;
  std::string_view text;
  /// If the row cannot be trusted, this says why, and `text` is the row's first line.
  std::string fault;
  /// This is the row as it was written, up to its last line feed.
  std::string_view row{};
  row_shape shape{};
  std::string_view base{};
  /// This tells of a guess that the user should know of.
  std::string_view note{};
};

using cell_handler = std::function<void(const table_cell&)>;

}  // namespace urlward::cli
