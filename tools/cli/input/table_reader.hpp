// One column of a CSV or TSV file, as spreadsheets and people save them.
#pragma once

#include "input/table_layout.hpp"

namespace urlward::cli {

struct table_cell {
  /// Its row starts on this line.
  std::uint64_t line = 0;
  std::string text;
  /// If the row cannot be trusted, this says why, and `text` is the row's first line.
  std::string fault;
  /// This is a sound row as it was written, up to its last line feed.
  std::string row{};
};

class table_reader {
 public:
  using note_handler = std::function<void(const table_note&)>;

  /// Reads up to the first row of data, and throws as `find_layout` does.
  table_reader(line_reader& lines, const table_options& options, std::size_t longest_row,
               note_handler on_note);

  std::optional<table_cell> next();

 private:
  std::optional<stored_line> next_line();
  [[nodiscard]] bool hides_url(const stored_line& line, const std::vector<std::string>& row) const;
  [[nodiscard]] std::string find_fault(std::string_view first_line,
                                       const std::vector<std::string>& cells) const;
  bool is_filler(const std::vector<std::string>& cells, std::uint64_t line);

  line_reader& lines_;
  std::size_t longest_row_;
  note_handler on_note_;
  table_layout layout_;
};

}  // namespace urlward::cli
