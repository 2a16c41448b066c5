#pragma once

#include <span>
#include <vector>

#include "common.hpp"

namespace urlward::cli {

/// This delimiter stands for any run of spaces and tabs. As in awk, quotes are then only text.
inline constexpr char any_blanks = '\r';

using cell_views = std::span<const std::string_view>;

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
  /// Returns the cells, trimmed, and starts a new row. They are valid until the next call, and as
  /// long as the last line is.
  cell_views take();
  void drop() { is_in_row_ = quoted_ = false; }
  /// Takes the line as a row, as if a quote that it leaves open were no quote.
  cell_views take_alone(std::string_view line);

  static std::vector<std::string> split(std::string_view line, char delimiter);
  static std::vector<std::string> split_alone(std::string_view line, char delimiter);

 private:
  void split_at_blanks(std::string_view line);
  /// Returns false if the quote is still open at the end of the line.
  bool read_quoted(std::string_view& rest);

  char delimiter_;
  bool is_in_row_ = false;
  bool quoted_ = false;
  std::vector<std::string_view> cells_;
  /// A row with a quote is copied here, and its cells end at these offsets.
  std::string text_;
  std::vector<std::size_t> ends_;
};

inline std::vector<std::string> copied(cell_views cells) { return {cells.begin(), cells.end()}; }

}  // namespace urlward::cli
