// Tables, and the calendars and contacts of RFC 5545 and RFC 6350.
#include "extract/readers/readers.hpp"
#include "text/lines.hpp"

namespace urlward::extraction {
namespace {

/// The delimiter is the one that most of the first lines have outside quotes, and by default a
/// comma.
char delimiter_of(std::string_view table) {
  constexpr std::string_view usual = "\t,;|";
  std::array<int, usual.size()> lines_with{};
  std::array<bool, usual.size()> in_line{};
  bool is_quoted = false;
  for (const char c : table.substr(0, start_size)) {
    is_quoted = is_quoted != (c == '"');
    if (is_one_of(c, "\r\n") && !is_quoted) in_line = {};
    const std::size_t index = is_quoted ? npos : usual.find(c);
    if (index != npos && !std::exchange(in_line.at(index), true)) ++lines_with.at(index);
  }
  const auto* const best = std::ranges::max_element(lines_with);
  return *best == 0 ? ',' : usual[static_cast<std::size_t>(best - lines_with.begin())];
}

}  // namespace

void read_table(const region& whole, const region_sink& take) {
  const std::string_view text = whole.text_to_end();
  region cells = whole;
  cells.separator = delimiter_of(whole.text());
  region_writer writer{cells, take, read_quoted_links};
  for (std::size_t open = whole.start; (open = text.find('"', open)) != npos; ++open) {
    if (open != whole.start && text[open - 1] != cells.separator &&
        !is_one_of(text[open - 1], "\r\n\xBF"))
      continue;
    std::size_t close = text.find('"', open + 1);
    while (close != npos && byte_at(text, close + 1) == '"') close = text.find('"', close + 2);
    if (close == npos) break;
    region cell = whole.part(open + 1, close);
    if (cell.text().find('"') != npos) cell = cell.decoded({.doubled_quote = '"'});
    cell.is_value = true;
    // A cell of several words may be a sentence or a list.
    if (cell.text().find_first_of(" \t\r\n,;") != npos) cell.fixes = fix_scope::none;
    if (may_hold_url(cell.text())) writer.add(cell, read_quoted_links);
    open = close;
  }
  writer.finish();
}

// A line may be folded anywhere, even inside an escape.
void read_calendar(const region& whole, const region_sink& take) {
  const std::string_view text = whole.text_to_end();
  const char line_end = line_end_of(whole.text());
  const auto unfolded = std::make_shared<passage>(whole.from);
  std::size_t start = whole.start;
  for (std::size_t at = start; (at = text.find(line_end, at)) != npos; ++at) {
    if (!is_one_of(byte_at(text, at + 1), " \t")) continue;
    unfolded->copy(start, at > start && text[at - 1] == '\r' ? at - 1 : at);
    start = at + 2;
  }
  unfolded->copy(start, text.size());
  read_quoted_links(whole.over(unfolded).decoded({.calendar = true}), take);
}

}  // namespace urlward::extraction
