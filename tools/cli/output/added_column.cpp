#include "output/added_column.hpp"

#include "output/json_writer.hpp"
#include "text/lines.hpp"
#include "text/split.hpp"

namespace urlward::cli {
namespace {

/// Some spreadsheets skip spaces first, and some accept the fullwidth forms of these signs.
bool could_be_formula(std::string_view cell) {
  const std::string_view start = trim_padding(cell);
  return std::ranges::any_of(
      std::initializer_list<std::string_view>{"=", "+", "-", "@", "\t", "\r", "＝", "＋", "－",
                                              "＠"},
      [&](std::string_view sign) { return start.starts_with(sign) || cell.starts_with(sign); });
}

void append_quoted(std::string& row, std::string_view cell) {
  row += '"';
  for (const char byte : cell) row.append(byte == '"' ? 2 : 1, byte);
  row += '"';
}

void append_cell(std::string& row, std::string_view value, char delimiter) {
  const std::string cell = concat(could_be_formula(value) ? "'" : "", value);
  const bool needs_quotes = cell.find_first_of("\"\r\n") != npos || cell.find(delimiter) != npos ||
                            trim_padding(cell).size() != cell.size();
  row += delimiter;
  if (needs_quotes) {
    append_quoted(row, cell);
  } else {
    row += cell;
  }
}

std::string with_cell(std::string_view written, row_shape shape, std::string_view value) {
  std::size_t end = written.find_last_not_of('\r') + 1;
  // The new cell belongs under its name, and so before any blank cells past the table's width.
  for (std::uint32_t i = 0; i < shape.extra_cells; ++i)
    end = written.rfind(shape.delimiter, end - 1);
  const std::string_view cells = written.substr(0, end);
  const bool is_single = shape.delimiter == '\n';
  const char delimiter = is_single ? ',' : shape.delimiter;
  std::string row;
  // In a table of one column, a comma was no delimiter so far.
  if (is_single && cells.find(',') != npos && !trim_padding(cells).starts_with('"')) {
    append_quoted(row, cells);
  } else {
    row = cells;
  }
  append_cell(row.append(shape.missing_cells, delimiter), value, delimiter);
  return row.append(written.substr(end));
}

std::string with_field(std::string_view object, std::string_view name,
                       std::optional<std::string_view> value) {
  const std::size_t end = object.rfind('}');
  std::string line{object.substr(0, end)};
  if (line[line.find_last_not_of(" \t\r")] != '{') line += ',';
  line.append(json_string(name)).append(":").append(value ? json_string(*value) : "null");
  return line.append(object.substr(end));
}

}  // namespace

void write_row(output& out, std::string_view row) {
  if (!out.stdout_style().is_terminal) {
    out.results().append(row) += '\n';
    return;
  }
  for (const std::string_view line : split{row, '\n'})
    out.results().append(printable(line.substr(0, line.find_last_not_of('\r') + 1))) += '\n';
}

void write_with_column(output& out, const entry& item, std::string_view name,
                       std::optional<std::string_view> value) {
  const row_shape shape = item.shape;
  // The start of a row must not pass for all of it. Its error says that it is left out.
  if (shape.kind == row_kind::cut) return;
  if (shape.kind == row_kind::other) {
    write_row(out, item.row);
  } else if (shape.delimiter == '\0') {
    write_row(out, with_field(item.row, name, value));
  } else {
    write_row(out, with_cell(item.row, shape,
                             shape.kind == row_kind::header ? name : value.value_or("")));
  }
}

}  // namespace urlward::cli
