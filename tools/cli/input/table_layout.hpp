// How a table is laid out: its delimiter, its header, and which of its first lines are rows.
#pragma once

#include <deque>
#include <vector>

#include "input/line_reader.hpp"

namespace urlward::cli {

struct table_options {
  /// This is a name in the header, or a number from 1.
  std::string column;
  /// These are detected when they are not given.
  std::optional<char> delimiter;
  std::optional<bool> has_header;
  /// This column has each row's base.
  std::optional<std::string> base_column;
};

struct stored_line {
  explicit stored_line(const line& read)
      : written(read.with_returns()),
        text(read.text),
        number(read.number),
        cut(read.cut),
        returns(read.returns) {}

  [[nodiscard]] line view() const {
    return {std::string_view{written}.substr(0, text.size()), number, cut, returns};
  }

  std::string written;
  std::string text;
  std::uint64_t number;
  bool cut;
  std::uint32_t returns;
};

/// A guess that the user should know of.
struct table_note {
  std::uint64_t line;
  std::string text;
};

struct table_layout {
  /// This is '\n' for a single column.
  char delimiter = '\n';
  std::size_t index = 0;
  /// This is empty if there is none, or if it is the first row of `ahead`.
  std::vector<std::string> header{};
  bool header_is_ahead = false;
  /// A `log_table` reads it, and all its lines are in `ahead`.
  bool is_log = false;
  /// The lines that were read to find all this, less the titles and the header.
  std::deque<stored_line> ahead{};
  /// These are the titles and the header, which ends on the line with the number `header_end`.
  std::deque<stored_line> dropped{};
  std::uint64_t header_end = 0;
  std::vector<table_note> notes{};
};

/// Throws `io::read_error` if there is no such column, or if the file can be read in two ways.
table_layout find_layout(line_reader& lines, const table_options& options);

/// Returns the index of a column that is given by its name or its number. Throws `io::read_error`.
std::size_t find_column(const std::vector<std::string>& header, const std::string& column);

/// Whether some client might fetch this cell, however badly it is written.
bool could_be_url(std::string_view cell);

/// Whether a line is plainly the header of a table.
bool is_table_header(std::string_view line, bool may_be_relative);

}  // namespace urlward::cli
