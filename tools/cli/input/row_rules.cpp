#include "input/row_rules.hpp"

#include "input/table_layout.hpp"

namespace urlward::cli {

row_shape row_rules::shape_of(row_kind kind, std::size_t cells) const {
  // Between blanks there is no empty cell to fill a row up with.
  if (delimiter == any_blanks) return {kind, ' '};
  const std::size_t wanted = width == 0 ? cells : width;
  return {kind, delimiter, static_cast<std::uint32_t>(std::max(wanted, cells) - cells),
          static_cast<std::uint32_t>(std::max(wanted, cells) - wanted)};
}

std::string row_rules::find_fault(std::string_view first_line, cell_views cells) const {
  if (const std::size_t last = std::max(index, base_index.value_or(0)); last >= cells.size())
    return "the row has no column " + std::to_string(last + 1);
  if (first_line.find("://", first_line.find('\r')) != npos)
    return "the row has a lone carriage return, which may hide another row";
  if (width == 0 || cells.size() == width) return "";
  if (cells.size() > width && !is_blank_row(cells.subspan(width)))
    return concat("the row has more cells than the ", header.empty() ? "first" : "header",
                  "; a URL with a delimiter in it needs quotes");
  if (!base_index && !could_be_url(cells[index]) && first_line.find("://") != npos)
    return "the row is not as wide as the header, and its URL is in another column";
  const auto delimiters = static_cast<std::size_t>(std::ranges::count(first_line, delimiter));
  if (cells.size() < width && delimiters + 1 == width)
    return "quotes in this row join cells, and leave it shorter than the header";
  return "";
}

row_kind row_rules::classify(cell_views cells) const {
  if (is_blank_row(cells)) return cells.size() > 1 ? row_kind::data : row_kind::other;
  // Files that were joined repeat their header.
  if (std::ranges::equal(cells, header)) return row_kind::header;
  // With more cells, "#101" is an id.
  const bool is_comment = cells[0].starts_with('#') &&
                          (cells.size() == 1 || (delimiter == any_blanks && cells[0] == "#"));
  return is_comment ? row_kind::other : row_kind::data;
}

table_cell row_rules::refused(const line& first, std::string_view row, std::string fault) {
  return {first.number,
          first.text,
          std::move(fault),
          row,
          {first.cut ? row_kind::cut : row_kind::other}};
}

table_cell row_rules::read(const line& first, cell_views cells, std::string_view row) const {
  const row_kind kind = classify(cells);
  table_cell cell{first.number, "", "", row, shape_of(kind, cells.size())};
  if (kind == row_kind::other && delimiter != '\n' && first.text.find("://") != npos)
    cell.note = "this line is taken for a comment";
  if (kind != row_kind::data || is_blank_row(cells)) return cell;
  if (std::string fault = find_fault(first.text, cells); !fault.empty())
    return refused(first, first.with_returns(), std::move(fault));
  cell.text = cells[index];
  if (base_index) cell.base = cells[*base_index];
  return cell;
}

void row_rules::read_all(line_block lines, const cell_handler& handle) const {
  row_parser parser{delimiter};
  while (!lines.text.empty()) {
    const line next = lines.take_line();
    const std::string_view row = next.with_returns();
    handle(next.cut ? refused(next, row, row_too_long)
                    : read(next, parser.take_alone(next.text), row));
  }
}

}  // namespace urlward::cli
