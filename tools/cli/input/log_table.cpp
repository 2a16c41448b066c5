#include "input/log_table.hpp"

#include "input/row_parser.hpp"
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

std::vector<std::string> log_table::cells_of(std::string_view line, char delimiter) const {
  if (!is_zeek_) return row_parser::split_alone(trim_padding(line), delimiter);
  // Zeek escapes a delimiter, and so a quote is only text.
  std::vector<std::string> cells;
  for (const std::string_view cell : split{line, delimiter}) cells.emplace_back(cell);
  return cells;
}

void log_table::read_header(std::string_view line) {
  is_zeek_ = line.starts_with("#fields");
  delimiter_ = is_zeek_ ? line[7] : ' ';
  header_ = cells_of(trim_padding(line), delimiter_);
  header_.erase(header_.begin());
  index_ = find_column(header_, column_);
}

table_cell log_table::read(const stored_line& line, bool gains_column) {
  table_cell cell{line.number, "", "", line.as_written(), {row_kind::other, delimiter_}};
  const auto refused = [&](std::string fault) {
    cell.text = line.text;
    cell.fault = std::move(fault);
    return cell;
  };
  if (line.cut) {
    cell.shape.kind = row_kind::cut;
    return refused(row_too_long);
  }
  if (names_columns(line.text)) {
    read_header(line.text);
    cell.shape = {row_kind::header, delimiter_};
  } else if (gains_column && line.text.starts_with("#types")) {
    cell.row.insert(line.text.size(), delimiter_ + std::string{"string"});
  }
  if (line.text.starts_with('#') || trim_padding(line.text).empty()) return cell;
  // CloudFront has spaces between the names, and tabs between the cells.
  const char delimiter = !is_zeek_ && line.text.find('\t') != npos ? '\t' : delimiter_;
  std::vector<std::string> cells = cells_of(line.text, delimiter);
  if (cells.size() != header_.size()) return refused("the row is not as wide as the header");
  cell.shape = {row_kind::data, delimiter};
  if (cells[index_] == "-" || cells[index_] == "(empty)") return cell;
  cell.text = is_zeek_ ? undo_zeek_escapes(cells[index_]) : std::move(cells[index_]);
  return cell;
}

}  // namespace urlward::cli
