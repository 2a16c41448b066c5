#include "input/row_parser.hpp"

#include "text/cells.hpp"
#include "text/split.hpp"

namespace urlward::cli {

row_parser::state row_parser::feed(std::string_view line) {
  if (quoted_) cells_.back() += '\n';
  bool at_start = !quoted_;
  bool carried_over = quoted_;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const char c = line[at];
    if (quoted_ && line.substr(at, 2) == "\"\"") {
      cells_.back() += line[++at];
    } else if (c == '"' && (quoted_ || at_start)) {
      const std::size_t next = line.find_first_not_of(' ', at + 1);
      if (std::exchange(carried_over, false) && next < line.size() && line[next] != delimiter_)
        return state::broken;
      quoted_ = !quoted_;
    } else if (c == delimiter_ && !quoted_) {
      cells_.emplace_back();
    } else {
      cells_.back() += c;
    }
    at_start = !quoted_ && (c == delimiter_ || (at_start && c == ' '));
  }
  return quoted_ ? state::open : state::whole;
}

std::vector<std::string> row_parser::take() {
  for (std::string& cell : cells_) cell = std::string{trim_cell(cell)};
  quoted_ = false;
  return std::exchange(cells_, std::vector<std::string>(1));
}

std::vector<std::string> row_parser::split(std::string_view line, char delimiter) {
  row_parser parser{delimiter};
  parser.feed(line);
  return parser.take();
}

std::vector<std::string> row_parser::split_alone(std::string_view line, char delimiter) {
  row_parser parser{delimiter};
  if (parser.feed(line) == state::open) {
    const std::string open_cell = std::move(parser.cells_.back());
    parser.cells_.pop_back();
    for (const std::string_view cell : text::split{open_cell, delimiter})
      parser.cells_.emplace_back(cell);
  }
  return parser.take();
}

}  // namespace urlward::cli
