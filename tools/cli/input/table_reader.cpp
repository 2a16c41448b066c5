#include "input/table_reader.hpp"

#include "input/row_parser.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t most_lines_in_a_row = 4096;

bool is_blank(const std::string& cell) { return cell.empty(); }

}  // namespace

table_reader::table_reader(line_reader& lines, const table_options& options,
                           std::size_t longest_row, note_handler on_note)
    : lines_(lines),
      longest_row_(longest_row),
      on_note_(std::move(on_note)),
      layout_(find_layout(lines, options)) {
  for (const table_note& note : layout_.notes) on_note_(note);
  if (layout_.is_log) log_.emplace(options.column);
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

/// A new column needs a place even without a header, so the first row then gives the width.
std::size_t table_reader::table_width() const {
  return layout_.header.empty() && new_column_ ? first_width_ : layout_.header.size();
}

row_shape table_reader::shape_of(row_kind kind, std::size_t cells) const {
  const std::size_t width = table_width() == 0 ? cells : table_width();
  return {kind, layout_.delimiter, static_cast<std::uint32_t>(std::max(width, cells) - cells),
          static_cast<std::uint32_t>(std::max(width, cells) - width)};
}

std::string table_reader::find_fault(std::string_view first_line,
                                     const std::vector<std::string>& cells) const {
  const std::size_t width = table_width();
  if (layout_.index >= cells.size())
    return "the row has no column " + std::to_string(layout_.index + 1);
  if (first_line.find("://", first_line.find('\r')) != npos)
    return "the row has a lone carriage return, which may hide another row";
  if (width == 0 || cells.size() == width) return "";
  if (cells.size() > width &&
      !std::all_of(cells.begin() + static_cast<std::ptrdiff_t>(width), cells.end(), is_blank))
    return concat("the row has more cells than the ", layout_.header.empty() ? "first" : "header",
                  "; a URL with a delimiter in it needs quotes");
  if (!could_be_url(cells[layout_.index]) && first_line.find("://") != npos)
    return "the row is not as wide as the header, and its URL is in another column";
  const auto delimiters =
      static_cast<std::size_t>(std::ranges::count(first_line, layout_.delimiter));
  if (cells.size() < width && delimiters + 1 == width)
    return "quotes in this row join cells, and leave it shorter than the header";
  return "";
}

void table_reader::keep_every_line(const std::string& new_column) {
  new_column_ = new_column;
  require_room_for_new_column(layout_.header);
}

void table_reader::require_room_for_new_column(const std::vector<std::string>& header) const {
  if (new_column_ && std::ranges::count(header, *new_column_) != 0)
    throw io::read_error{"it has a column '" + masked(*new_column_) + "' already"};
}

row_kind table_reader::classify(const std::vector<std::string>& cells, std::uint64_t line) {
  if (std::ranges::all_of(cells, is_blank))
    return cells.size() > 1 ? row_kind::data : row_kind::other;
  if (std::exchange(layout_.header_is_ahead, false)) {
    layout_.header = cells;
    require_room_for_new_column(cells);
  }
  // With more cells, "#101" is an id.
  const bool is_comment = cells.size() == 1 && cells[0].starts_with('#');
  if (is_comment && layout_.delimiter != '\n' && cells[0].find("://") != npos)
    on_note_({line, "this line is taken for a comment"});
  // Files that were joined repeat their header.
  if (cells == layout_.header) return row_kind::header;
  return is_comment ? row_kind::other : row_kind::data;
}

std::optional<table_cell> table_reader::next_dropped_line() {
  std::deque<stored_line>& dropped = layout_.dropped;
  if (!new_column_ || dropped.empty() ||
      (!layout_.ahead.empty() && layout_.ahead.front().number < dropped.front().number))
    return std::nullopt;
  const stored_line line = std::move(dropped.front());
  dropped.pop_front();
  if (line.cut) return table_cell{line.number, line.text, row_too_long, "", {row_kind::cut}};
  const row_kind kind = line.number == layout_.header_end ? row_kind::header : row_kind::other;
  return table_cell{line.number, "", "", line.as_written(), {kind, layout_.delimiter}};
}

std::optional<table_cell> table_reader::next() {
  if (std::optional<table_cell> dropped = next_dropped_line()) return dropped;
  std::optional<stored_line> first = next_line();
  if (!first) return std::nullopt;
  if (!log_) return read_row(*first);
  table_cell cell = log_->read(*first, new_column_.has_value());
  if (cell.shape.kind == row_kind::header) require_room_for_new_column(log_->header());
  return cell;
}

table_cell table_reader::read_row(stored_line& first) {
  std::deque<stored_line> continued;
  const auto refused = [&](std::string fault) {
    layout_.header_is_ahead = false;
    // The later lines of a bad row may well be good rows.
    if (!continued.empty()) stray_until_ = continued.back().number;
    layout_.ahead.insert(layout_.ahead.begin(), continued.begin(), continued.end());
    return table_cell{first.number,
                      first.text,
                      std::move(fault),
                      first.as_written(),
                      {first.cut ? row_kind::cut : row_kind::other}};
  };
  row_parser parser{layout_.delimiter};
  row_parser::state state = parser.feed(first.text);
  // Following each quote over the same lines again would take quadratic time.
  const std::size_t most_lines = first.number < stray_until_ ? 0 : most_lines_in_a_row;
  for (std::size_t size = 0;
       state == row_parser::state::open && size < longest_row_ && continued.size() < most_lines;) {
    std::optional<stored_line> more = next_line();
    if (!more) break;
    size += more->text.size();
    state = parser.feed(continued.emplace_back(std::move(*more)).text);
  }
  if (first.cut || std::ranges::any_of(continued, &stored_line::cut)) return refused(row_too_long);
  if (state != row_parser::state::whole) return refused("a quote in this row is never closed");
  std::vector<std::string> cells = parser.take();
  const auto hides = [&](const stored_line& line) { return hides_url(line, cells); };
  // A cell with a line break in it is judged as a whole.
  const bool is_one_cell =
      !continued.empty() && layout_.index < cells.size() && cells[layout_.index].find('\n') != npos;
  if (!continued.empty() &&
      ((!is_one_cell && hides(first)) || std::ranges::any_of(continued, hides))) {
    return refused("a quote in this row is closed only on line " +
                   std::to_string(continued.back().number) + ", and would hide a URL on the way");
  }
  const row_kind kind = classify(cells, first.number);
  if (kind == row_kind::data && first_width_ == 0) first_width_ = cells.size();
  const bool has_cell = kind == row_kind::data && !std::ranges::all_of(cells, is_blank);
  if (std::string fault = has_cell ? find_fault(first.text, cells) : ""; !fault.empty())
    return refused(std::move(fault));
  std::string row = std::move(first.text.append(first.returns, '\r'));
  for (const stored_line& more : continued) (row += '\n') += more.as_written();
  return table_cell{first.number, has_cell ? std::move(cells[layout_.index]) : "", "",
                    std::move(row), shape_of(kind, cells.size())};
}

}  // namespace urlward::cli
