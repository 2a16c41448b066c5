// What a table's rows mean, once its layout is known. Threads can share this.
#pragma once

#include "input/row_parser.hpp"
#include "input/table_cell.hpp"
#include "text/lines.hpp"

namespace urlward::cli {

struct row_rules {
  /// `first` is the row's first line, and `row` all of it as it was written.
  [[nodiscard]] table_cell read(const line& first, cell_views cells, std::string_view row) const;
  /// Reads lines of which each is a whole row.
  void read_all(line_block lines, const cell_handler& handle) const;

  [[nodiscard]] row_kind classify(cell_views cells) const;
  [[nodiscard]] static table_cell refused(const line& first, std::string_view row,
                                          std::string fault);

  char delimiter;
  std::size_t index;
  std::vector<std::string> header;
  std::optional<std::size_t> base_index{};
  /// A row must have this many cells, unless it is 0.
  std::size_t width = header.size();

  [[nodiscard]] row_shape shape_of(row_kind kind, std::size_t cells) const;
  [[nodiscard]] std::string find_fault(std::string_view first_line, cell_views cells) const;
};

inline bool is_blank_row(cell_views cells) {
  return std::ranges::all_of(cells, &std::string_view::empty);
}

}  // namespace urlward::cli
