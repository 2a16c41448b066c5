#include "input/table_reader.hpp"

#include "input/row_parser.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t most_lines_in_a_row = 256;

bool is_blank(const std::string& cell) { return cell.empty(); }

}  // namespace

table_reader::table_reader(line_reader& lines, const table_options& options,
                           std::size_t longest_row, note_handler on_note)
    : lines_(lines),
      longest_row_(longest_row),
      on_note_(std::move(on_note)),
      layout_(find_layout(lines, options)) {
  for (const table_note& note : layout_.notes) on_note_(note);
}

std::optional<stored_line> table_reader::next_line() {
  if (layout_.ahead.empty()) {
    const std::optional<line> next = lines_.next();
    if (!next) return std::nullopt;
    return stored_line{*next};
  }
  stored_line next = std::move(layout_.ahead.front());
  layout_.ahead.pop_front();
  return next;
}

/// Whether a line of the row would be a row with another URL, were its quotes stray ones.
bool table_reader::hides_url(const stored_line& line, const std::vector<std::string>& row) const {
  const std::size_t index = layout_.index;
  const std::size_t width = std::max(row.size(), layout_.header.size());
  const std::vector<std::string> own = row_parser::split_alone(line.text, layout_.delimiter);
  // Text in a cell often has commas, but hardly ever tabs.
  const bool is_row = layout_.delimiter == '\t' ? own.size() > 1 : own.size() == width;
  return is_row && index < own.size() && could_be_url(own[index]) &&
         (index >= row.size() || own[index] != row[index]);
}

std::string table_reader::find_fault(std::string_view first_line,
                                     const std::vector<std::string>& cells) const {
  const std::size_t width = layout_.header.size();
  if (layout_.index >= cells.size())
    return "the row has no column " + std::to_string(layout_.index + 1);
  if (first_line.find("://", first_line.find('\r')) != npos)
    return "the row has a lone carriage return, which may hide another row";
  if (width == 0 || cells.size() == width) return "";
  if (cells.size() > width &&
      !std::all_of(cells.begin() + static_cast<std::ptrdiff_t>(width), cells.end(), is_blank))
    return "the row has more cells than the header; a URL with a delimiter in it needs quotes";
  if (!could_be_url(cells[layout_.index]) && first_line.find("://") != npos)
    return "the row is not as wide as the header, and its URL is in another column";
  const auto delimiters =
      static_cast<std::size_t>(std::ranges::count(first_line, layout_.delimiter));
  if (cells.size() < width && delimiters + 1 == width)
    return "quotes in this row join cells, and leave it shorter than the header";
  return "";
}

bool table_reader::is_filler(const std::vector<std::string>& cells, std::uint64_t line) {
  if (std::ranges::all_of(cells, is_blank)) return true;
  if (std::exchange(layout_.header_is_ahead, false)) layout_.header = cells;
  // With more cells, "#101" is an id.
  const bool is_comment = cells.size() == 1 && cells[0].starts_with('#');
  if (is_comment && layout_.delimiter != '\n' && cells[0].find("://") != npos)
    on_note_({line, "this line is taken for a comment"});
  // Files that were joined repeat their header.
  return is_comment || cells == layout_.header;
}

std::optional<table_cell> table_reader::next() {
  std::optional<stored_line> first = next_line();
  if (!first) return std::nullopt;
  std::deque<stored_line> continued;
  const auto refused = [&](std::string fault) {
    layout_.header_is_ahead = false;
    // The later lines of a bad row may well be good rows.
    layout_.ahead.insert(layout_.ahead.begin(), continued.begin(), continued.end());
    return table_cell{first->number, first->text, std::move(fault)};
  };
  row_parser parser{layout_.delimiter};
  row_parser::state state = parser.feed(first->text);
  for (std::size_t size = 0; state == row_parser::state::open && size < longest_row_ &&
                             continued.size() < most_lines_in_a_row;) {
    std::optional<stored_line> more = next_line();
    if (!more) break;
    size += more->text.size();
    state = parser.feed(continued.emplace_back(std::move(*more)).text);
  }
  if (first->cut || std::ranges::any_of(continued, &stored_line::cut))
    return refused("the row is longer than the limit (--max-url-bytes)");
  if (state != row_parser::state::whole) return refused("a quote in this row is never closed");
  std::vector<std::string> cells = parser.take();
  const auto hides = [&](const stored_line& line) { return hides_url(line, cells); };
  if (!continued.empty() && (hides(*first) || std::ranges::any_of(continued, hides))) {
    return refused("a quote in this row is closed only on line " +
                   std::to_string(continued.back().number) + ", and would hide a URL on the way");
  }
  if (is_filler(cells, first->number)) return table_cell{first->number, "", ""};
  if (std::string fault = find_fault(first->text, cells); !fault.empty())
    return refused(std::move(fault));
  std::string row = std::move(first->text.append(first->returns, '\r'));
  for (const stored_line& more : continued)
    (row += '\n').append(more.text).append(more.returns, '\r');
  return table_cell{first->number, std::move(cells[layout_.index]), "", std::move(row)};
}

}  // namespace urlward::cli
