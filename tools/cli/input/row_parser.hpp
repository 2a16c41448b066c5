#pragma once

#include <vector>

#include "common.hpp"

namespace urlward::cli {

/// Splits rows of CSV into cells. A quoted cell may go on over several lines.
class row_parser {
 public:
  enum class state : std::uint8_t {
    whole,
    /// A quote is open, and the row needs the next line too.
    open,
    /// A quote from an earlier line ends in the middle of a cell, so it was a stray one.
    broken,
  };

  /// A `delimiter` of '\n' means that there is only one column.
  explicit row_parser(char delimiter) : delimiter_(delimiter) {}

  state feed(std::string_view line);
  /// Returns the cells, trimmed, and starts a new row.
  std::vector<std::string> take();

  static std::vector<std::string> split(std::string_view line, char delimiter);
  /// Splits the line as if a quote that it leaves open were no quote.
  static std::vector<std::string> split_alone(std::string_view line, char delimiter);

 private:
  char delimiter_;
  bool quoted_ = false;
  std::vector<std::string> cells_{1};
};

}  // namespace urlward::cli
