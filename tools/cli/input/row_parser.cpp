#include "input/row_parser.hpp"

#include "text/cells.hpp"
#include "text/http.hpp"
#include "text/split.hpp"

namespace urlward::cli {

void row_parser::split_at_blanks(std::string_view line) {
  const char* const end = line.data() + line.size();
  const bool has_tab = line.find('\t') != npos;
  for (const char* next = line.data(); next != end;) {
    if (blanks.contains(*next)) {
      ++next;
      continue;
    }
    const std::string_view rest{next, end};
    next +=
        cells_.emplace_back(rest.substr(0, has_tab ? blanks.find(rest) : rest.find(' '))).size();
  }
  if (cells_.empty()) cells_.emplace_back();
}

bool row_parser::read_quoted(std::string_view& rest) {
  for (std::size_t quote = rest.find('"'); quote != npos; quote = rest.find('"')) {
    const bool is_doubled = byte_at(rest, quote + 1) == '"';
    text_ += rest.substr(0, is_doubled ? quote + 1 : quote);
    rest.remove_prefix(quote + (is_doubled ? 2 : 1));
    if (!is_doubled) return true;
  }
  text_ += rest;
  return false;
}

row_parser::state row_parser::feed(std::string_view line) {
  if (!std::exchange(is_in_row_, true)) {
    cells_.clear();
    text_.clear();
    ends_.clear();
  }
  if (delimiter_ == any_blanks) {
    split_at_blanks(line);
    return state::whole;
  }
  if (!quoted_ && line.find('"') == npos) {
    for (const std::string_view cell : text::split{line, delimiter_}) cells_.push_back(cell);
    return state::whole;
  }
  if (quoted_) text_ += '\n';
  for (bool is_carried_over = quoted_;; is_carried_over = false) {
    const std::size_t first = delimiter_ == ' ' ? 0 : line.find_first_not_of(' ');
    if (!quoted_ && byte_at(line, first) == '"') {
      line.remove_prefix(first + 1);
      quoted_ = true;
    }
    if (quoted_ && !read_quoted(line)) return state::open;
    const std::size_t next = line.find_first_not_of(' ');
    if (is_carried_over && next != npos && line[next] != delimiter_) return state::broken;
    quoted_ = false;
    const std::optional<std::string_view> rest = cut_after(line, delimiter_);
    text_ += line;
    if (!rest) return state::whole;
    ends_.push_back(text_.size());
    line = *rest;
  }
}

cell_views row_parser::take() {
  if (cells_.empty()) {
    ends_.push_back(text_.size());
    std::size_t start = 0;
    for (const std::size_t end : ends_) {
      cells_.push_back(std::string_view{text_}.substr(start, end - start));
      start = end;
    }
  }
  for (std::string_view& cell : cells_) cell = trim_cell(cell);
  drop();
  return cells_;
}

cell_views row_parser::take_alone(std::string_view line) {
  if (feed(line) == state::open) {
    const std::string open_cell = text_.substr(ends_.empty() ? 0 : ends_.back());
    text_.resize(text_.size() - open_cell.size());
    for (const std::string_view cell : text::split{open_cell, delimiter_})
      ends_.push_back((text_ += cell).size());
    ends_.pop_back();
  }
  return take();
}

std::vector<std::string> row_parser::split(std::string_view line, char delimiter) {
  row_parser parser{delimiter};
  parser.feed(line);
  return copied(parser.take());
}

std::vector<std::string> row_parser::split_alone(std::string_view line, char delimiter) {
  row_parser parser{delimiter};
  return copied(parser.take_alone(line));
}

}  // namespace urlward::cli
