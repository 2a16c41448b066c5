// One column of a CSV or TSV file, as spreadsheets and people save them.
#pragma once

#include "input/log_table.hpp"
#include "input/table_layout.hpp"

namespace urlward::cli {

class table_reader {
 public:
  using note_handler = std::function<void(const table_note&)>;

  /// Reads up to the first row of data, and throws as `find_layout` does.
  table_reader(line_reader& lines, const table_options& options, std::size_t longest_row,
               note_handler on_note);

  /// Makes `next` give the titles and the header too, as empty cells. Throws `io::read_error` if
  /// the header has a column of that name.
  void keep_every_line(const std::string& new_column);

  std::optional<table_cell> next();

 private:
  table_cell read_row(stored_line& first);
  std::optional<stored_line> next_line();
  [[nodiscard]] std::size_t table_width() const;
  [[nodiscard]] row_shape shape_of(row_kind kind, std::size_t cells) const;
  void require_room_for_new_column(const std::vector<std::string>& header) const;
  [[nodiscard]] bool hides_url(const stored_line& line, const std::vector<std::string>& row) const;
  [[nodiscard]] std::string find_fault(std::string_view first_line,
                                       const std::vector<std::string>& cells) const;
  row_kind classify(const std::vector<std::string>& cells, std::uint64_t line);
  std::optional<table_cell> next_dropped_line();

  line_reader& lines_;
  std::size_t longest_row_;
  note_handler on_note_;
  table_layout layout_;
  /// This reads the rows if the table is a log.
  std::optional<log_table> log_;
  std::size_t first_width_ = 0;
  /// A quote that opens before this line has been followed to it already, in vain.
  std::uint64_t stray_until_ = 0;
  /// This is set by `keep_every_line`.
  std::optional<std::string> new_column_;
};

}  // namespace urlward::cli
