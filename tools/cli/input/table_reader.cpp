#include "input/table_reader.hpp"

#include "text/number.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t most_lines_in_a_row = 4096;

}  // namespace

table_reader::table_reader(line_reader& lines, const table_options& options,
                           std::size_t longest_row, const note_handler& on_note)
    : lines_(lines),
      longest_row_(longest_row),
      base_column_(options.base_column),
      layout_(find_layout(lines, options)),
      rules_{layout_.delimiter, layout_.index, {}},
      parser_(layout_.delimiter) {
  std::ranges::for_each(layout_.notes, on_note);
  if (layout_.is_log) {
    log_.emplace(options);
  } else if (!layout_.header_is_ahead && !(layout_.header.empty() && layout_.ahead.empty())) {
    take_header(layout_.header);
  }
}

/// The table has none if there are no cells.
void table_reader::take_header(std::vector<std::string> cells) {
  require_room_for_new_column(cells);
  rules_.width = cells.size();
  rules_.header = std::move(cells);
  if (!base_column_) return;
  const std::uint64_t number = parse_decimal(*base_column_).value_or(0);
  if (rules_.header.empty() && number == 0)
    throw io::read_error{"without a header, --base-column takes a number"};
  rules_.base_index =
      rules_.header.empty() ? number - 1 : find_column(rules_.header, *base_column_);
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
bool table_reader::hides_url(const stored_line& line, cell_views row) const {
  const std::size_t index = layout_.index;
  const std::size_t width = std::max(row.size(), rules_.header.size());
  const std::vector<std::string> own = row_parser::split_alone(line.text, layout_.delimiter);
  // Text in a cell often has commas, but hardly ever tabs.
  const bool is_row = layout_.delimiter == '\t' ? own.size() > 1 : own.size() == width;
  return is_row && index < own.size() && could_be_url(own[index]) &&
         (index >= row.size() || own[index] != row[index]);
}

void table_reader::keep_every_line(const std::string& new_column) {
  new_column_ = new_column;
  require_room_for_new_column(rules_.header);
}

void table_reader::require_room_for_new_column(const std::vector<std::string>& header) const {
  if (new_column_ && std::ranges::count(header, *new_column_) != 0)
    throw io::read_error{"it has a column '" + masked(*new_column_) + "' already"};
}

std::optional<table_cell> table_reader::next_dropped_line() {
  std::deque<stored_line>& dropped = layout_.dropped;
  if (!new_column_ || dropped.empty() ||
      (!layout_.ahead.empty() && layout_.ahead.front().number < dropped.front().number))
    return std::nullopt;
  const stored_line& line = first_line_.emplace(std::move(dropped.front()));
  dropped.pop_front();
  if (line.cut) return table_cell{line.number, line.text, row_too_long, "", {row_kind::cut}};
  const row_kind kind = line.number == layout_.header_end ? row_kind::header : row_kind::other;
  return table_cell{line.number, "", "", line.written, {kind, rules_.shape_of(kind, 0).delimiter}};
}

std::optional<table_reader::row_block> table_reader::next_block(std::size_t most) {
  // A new column needs a place even without a header, so the first row then gives the width.
  const bool lacks_width =
      new_column_ && !log_ && rules_.width == 0 && layout_.delimiter != any_blanks;
  if (!layout_.ahead.empty() || (new_column_ && !layout_.dropped.empty()) ||
      layout_.header_is_ahead || lacks_width)
    return std::nullopt;
  const line_block lines = lines_.next_lines_while(most, [&](std::string_view text) {
    if (log_) return !text.starts_with('#');
    if (text.find('"') == npos) return true;
    const bool is_whole = parser_.feed(text) == row_parser::state::whole;
    parser_.drop();
    return is_whole;
  });
  if (lines.text.empty()) return std::nullopt;
  if (log_) return row_block{lines, std::bind_front(&log_table::read_all, *log_)};
  if (!settled_rules_) settled_rules_ = std::make_shared<const row_rules>(rules_);
  return row_block{lines, std::bind_front(&row_rules::read_all, settled_rules_)};
}

std::optional<table_cell> table_reader::next() {
  if (std::optional<table_cell> dropped = next_dropped_line()) return dropped;
  first_line_ = next_line();
  if (!first_line_) return std::nullopt;
  if (!log_) return read_row(*first_line_);
  table_cell cell = log_->read(first_line_->view(), new_column_.has_value());
  if (cell.shape.kind == row_kind::header) require_room_for_new_column(log_->header());
  return cell;
}

table_cell table_reader::read_row(const stored_line& first) {
  std::deque<stored_line> continued;
  const auto refused = [&](std::string fault) {
    if (std::exchange(layout_.header_is_ahead, false)) take_header({});
    parser_.drop();
    // The later lines of a bad row may well be good rows.
    if (!continued.empty()) stray_until_ = continued.back().number;
    layout_.ahead.insert(layout_.ahead.begin(), continued.begin(), continued.end());
    return row_rules::refused(first.view(), first.written, std::move(fault));
  };
  row_parser::state state = parser_.feed(first.text);
  // Following each quote over the same lines again would take quadratic time.
  const std::size_t most_lines = first.number < stray_until_ ? 0 : most_lines_in_a_row;
  for (std::size_t size = 0;
       state == row_parser::state::open && size < longest_row_ && continued.size() < most_lines;) {
    std::optional<stored_line> more = next_line();
    if (!more) break;
    size += more->text.size();
    state = parser_.feed(continued.emplace_back(std::move(*more)).text);
  }
  if (first.cut || std::ranges::any_of(continued, &stored_line::cut)) return refused(row_too_long);
  if (state != row_parser::state::whole) return refused("a quote in this row is never closed");
  const cell_views cells = parser_.take();
  const auto hides = [&](const stored_line& line) { return hides_url(line, cells); };
  // A cell with a line break in it is judged as a whole.
  const bool is_one_cell =
      !continued.empty() && layout_.index < cells.size() && cells[layout_.index].find('\n') != npos;
  if (!continued.empty() &&
      ((!is_one_cell && hides(first)) || std::ranges::any_of(continued, hides))) {
    return refused("a quote in this row is closed only on line " +
                   std::to_string(continued.back().number) + ", and would hide a URL on the way");
  }
  if (!is_blank_row(cells) && std::exchange(layout_.header_is_ahead, false))
    take_header(copied(cells));
  if (new_column_ && rules_.width == 0 && layout_.delimiter != any_blanks &&
      rules_.classify(cells) == row_kind::data)
    rules_.width = cells.size();
  row_ = first.written;
  for (const stored_line& more : continued) (row_ += '\n') += more.written;
  table_cell cell = rules_.read(first.view(), cells, row_);
  return cell.fault.empty() ? cell : refused(std::move(cell.fault));
}

}  // namespace urlward::cli
