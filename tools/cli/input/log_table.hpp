// The logs of Zeek and those in W3C's extended format, as IIS and CloudFront write them. A
// directive names the columns, and may name others further down.
#pragma once

#include "input/table_cell.hpp"
#include "input/table_layout.hpp"

namespace urlward::cli {

class log_table {
 public:
  /// Whether the line is a directive such as "#fields" that names the columns.
  static bool names_columns(std::string_view line);

  /// `column` is a name, or a number from 1.
  explicit log_table(std::string column) : column_(std::move(column)) {}

  /// A directive gives an empty cell. Throws `io::read_error` if one lacks the column.
  table_cell read(const stored_line& line, bool gains_column);

  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }

 private:
  [[nodiscard]] std::vector<std::string> cells_of(std::string_view line, char delimiter) const;
  void read_header(std::string_view line);

  std::string column_;
  std::vector<std::string> header_;
  std::size_t index_ = 0;
  char delimiter_ = '\t';
  bool is_zeek_ = true;
};

}  // namespace urlward::cli
