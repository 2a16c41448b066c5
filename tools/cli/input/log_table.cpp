#include "input/log_table.hpp"

#include "text/split.hpp"

namespace urlward::cli {
namespace {

/// Zeek writes a byte that is not printable as "\xNN", and doubles a backslash.
std::string undo_zeek_escapes(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    const std::string_view rest = cell.substr(at);
    if (rest.starts_with("\\x") && rest.size() >= 4 && hex_digits.covers(rest.substr(2, 2))) {
      text += static_cast<char>(16 * hex_value(rest[2]) + hex_value(rest[3]));
      at += 3;
    } else {
      text += rest[0];
      if (rest.starts_with("\\\\")) ++at;
    }
  }
  return text;
}

}  // namespace

bool log_table::names_columns(std::string_view line) {
  return (line.starts_with("#fields") && is_one_of(byte_at(line, 7), "\t,;|")) ||
         line.starts_with("#Fields: ");
}

cell_views log_table::cells_of(std::string_view text, char delimiter) {
  if (!is_zeek_) return (delimiter == ' ' ? by_spaces_ : by_tabs_).take_alone(trim_padding(text));
  // Zeek escapes a delimiter, and so a quote is only text.
  cells_.clear();
  for (const std::string_view cell : split{text, delimiter}) cells_.push_back(cell);
  return cells_;
}

std::string_view log_table::value_of(std::string_view cell, std::string& storage) const {
  if (cell == "-" || cell == "(empty)") return "";
  return is_zeek_ && cell.find('\\') != npos ? storage = undo_zeek_escapes(cell) : cell;
}

void log_table::read_header(std::string_view text) {
  is_zeek_ = text.starts_with("#fields");
  delimiter_ = is_zeek_ ? text[7] : ' ';
  header_ = copied(cells_of(trim_padding(text), delimiter_).subspan(1));
  index_ = find_column(header_, options_.column);
  if (options_.base_column) base_index_ = find_column(header_, *options_.base_column);
}

table_cell log_table::read(const line& next, bool gains_column) {
  table_cell cell{next.number, "", "", next.with_returns(), {row_kind::other, delimiter_}};
  const auto refused = [&](std::string fault) {
    cell.text = next.text;
    cell.fault = std::move(fault);
    return cell;
  };
  if (next.cut) {
    cell.shape.kind = row_kind::cut;
    return refused(row_too_long);
  }
  if (names_columns(next.text)) {
    read_header(next.text);
    cell.shape = {row_kind::header, delimiter_};
  } else if (gains_column && next.text.starts_with("#types")) {
    cell.row = text_.assign(cell.row).insert(next.text.size(), delimiter_ + std::string{"string"});
  }
  if (next.text.starts_with('#') || trim_padding(next.text).empty()) return cell;
  // CloudFront has spaces between the names, and tabs between the cells.
  const char delimiter = !is_zeek_ && next.text.find('\t') != npos ? '\t' : delimiter_;
  const cell_views cells = cells_of(next.text, delimiter);
  if (cells.size() != header_.size()) return refused("the row is not as wide as the header");
  cell.shape = {row_kind::data, delimiter};
  cell.text = value_of(cells[index_], text_);
  if (base_index_) cell.base = value_of(cells[*base_index_], base_);
  return cell;
}

void log_table::read_all(line_block lines, const cell_handler& handle) const {
  log_table own = *this;
  while (!lines.text.empty()) handle(own.read(lines.take_line(), false));
}

}  // namespace urlward::cli
