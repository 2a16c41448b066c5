// One column of a CSV or TSV file, as spreadsheets and people save them.
#pragma once

#include "input/log_table.hpp"
#include "input/row_rules.hpp"
#include "input/table_layout.hpp"

namespace urlward::cli {

class table_reader {
 public:
  using note_handler = std::function<void(const table_note&)>;

  /// Reads up to the first row of data, and throws as `find_layout` does.
  table_reader(line_reader& lines, const table_options& options, std::size_t longest_row,
               const note_handler& on_note);

  /// Makes `next` give the titles and the header too, as empty cells. Throws `io::read_error` if
  /// the header has a column of that name.
  void keep_every_line(const std::string& new_column);

  /// Lines that any thread can read, since each is a row by itself.
  struct row_block {
    line_block lines;
    std::function<void(line_block, const cell_handler&)> read;
  };
  /// Returns nothing if the next row needs `next`.
  std::optional<row_block> next_block(std::size_t most);
  /// The cell is valid until the next call.
  std::optional<table_cell> next();

 private:
  table_cell read_row(const stored_line& first);
  std::optional<stored_line> next_line();
  void take_header(std::vector<std::string> cells);
  void require_room_for_new_column(const std::vector<std::string>& header) const;
  [[nodiscard]] bool hides_url(const stored_line& line, cell_views row) const;
  std::optional<table_cell> next_dropped_line();

  line_reader& lines_;
  std::size_t longest_row_;
  std::optional<std::string> base_column_;
  table_layout layout_;
  /// This reads the rows if the table is a log.
  std::optional<log_table> log_;
  row_rules rules_;
  /// The threads share this copy of the rules, which is made once they are settled.
  std::shared_ptr<const row_rules> settled_rules_;
  row_parser parser_;
  /// The last cell points into these.
  std::optional<stored_line> first_line_;
  std::string row_;
  /// A quote that opens before this line has been followed to it already, in vain.
  std::uint64_t stray_until_ = 0;
  /// This is set by `keep_every_line`.
  std::optional<std::string> new_column_;
};

}  // namespace urlward::cli
