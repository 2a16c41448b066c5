// The logs of Zeek and those in W3C's extended format, as IIS and CloudFront write them. A
// directive names the columns, and may name others further down.
#pragma once

#include "input/row_parser.hpp"
#include "input/table_cell.hpp"
#include "input/table_layout.hpp"

namespace urlward::cli {

class log_table {
 public:
  /// Whether the line is a directive such as "#fields" that names the columns.
  static bool names_columns(std::string_view line);

  explicit log_table(table_options options) : options_(std::move(options)) {}

  /// A directive gives an empty cell. Throws `io::read_error` if one lacks the column.
  table_cell read(const line& next, bool gains_column);
  /// Reads lines without a directive.
  void read_all(line_block lines, const cell_handler& handle) const;

  [[nodiscard]] const std::vector<std::string>& header() const { return header_; }

 private:
  cell_views cells_of(std::string_view text, char delimiter);
  std::string_view value_of(std::string_view cell, std::string& storage) const;
  void read_header(std::string_view text);

  table_options options_;
  std::vector<std::string> header_;
  std::size_t index_ = 0;
  std::optional<std::size_t> base_index_;
  char delimiter_ = '\t';
  bool is_zeek_ = true;
  /// The last cell points into these.
  row_parser by_spaces_{' '};
  row_parser by_tabs_{'\t'};
  std::vector<std::string_view> cells_;
  std::string text_;
  std::string base_;
};

}  // namespace urlward::cli
