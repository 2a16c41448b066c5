#include "output/excerpt.hpp"

#include <algorithm>

namespace urlward::cli {
namespace {

constexpr std::string_view ellipsis = "...";

/// What is shown for some bytes of the URL.
struct cell {
  std::size_t start;
  std::size_t end;
  std::string text;
  std::size_t columns;
};

std::vector<cell> cells_between(const masked_url& url, std::size_t start, std::size_t end) {
  std::vector<cell> cells;
  for (std::size_t at = start; at < end; at = cells.back().end) {
    if (const std::optional<byte_span> secret = span_around(url.secrets, at)) {
      cells.push_back({secret->start, secret->end, std::string{secret_mask}, secret_mask.size()});
      continue;
    }
    const std::string_view bytes = first_character(url.text.substr(at)).bytes;
    std::string text = printable(bytes);
    const std::size_t columns = columns_of(text);
    cells.push_back({at, at + bytes.size(), std::move(text), columns});
  }
  return cells;
}

struct cell_range {
  std::size_t first;
  std::size_t end;
};

/// Grows from the cell at `anchor`: some context before it, then all that fits after it, then
/// more before it if room is left. It keeps one cell even if that is too wide, as escapes can be.
cell_range fit(const std::vector<cell>& cells, std::size_t anchor, std::size_t columns) {
  cell_range range{anchor, anchor};
  std::size_t used = 0;
  const auto grow_left = [&](std::size_t up_to) {
    while (range.first > 0 && used + cells[range.first - 1].columns <= up_to) {
      used += cells[--range.first].columns;
    }
  };
  grow_left(columns / 2);
  while (range.end < cells.size() && used + cells[range.end].columns <= columns) {
    used += cells[range.end++].columns;
  }
  grow_left(columns);
  if (range.first < range.end || cells.empty()) return range;
  const std::size_t kept = std::min(anchor, cells.size() - 1);
  return {kept, kept + 1};
}

/// Returns the cells of some bytes, with an ellipsis for the middle if they are wider than
/// `columns`.
std::vector<cell> shortened_cells(const masked_url& url, byte_span span, std::size_t columns) {
  const std::size_t reach = std::min<std::size_t>(4 * columns, span.end - span.start);
  std::vector<cell> front = cells_between(url, span.start, span.start + reach);
  const std::size_t fitting = fit(front, 0, columns).end;
  if (front.empty() || front[fitting - 1].end >= span.end) return front;
  front.resize(fit(front, 0, columns / 2).end);
  const std::vector<cell> back = cells_between(
      url, std::max(front.back().end, character_start(url.text, span.end - reach)), span.end);
  const std::size_t first = fit(back, back.size(), columns / 2 - ellipsis.size()).first;
  front.push_back({span.start, span.end, std::string{ellipsis}, ellipsis.size()});
  front.insert(front.end(), back.begin() + static_cast<std::ptrdiff_t>(first), back.end());
  return front;
}

}  // namespace

std::optional<byte_span> span_around(const std::vector<byte_span>& spans, std::size_t at) {
  const auto found = std::ranges::upper_bound(spans, at, {}, &byte_span::end);
  return found != spans.end() && found->start <= at ? std::optional{*found} : std::nullopt;
}

marked_excerpt mark(const masked_url& url, byte_span span, std::size_t columns) {
  // Only this many bytes on each side are looked at, so a long URL costs no more.
  const std::size_t reach = 4 * columns;
  const std::vector<cell> cells = cells_between(
      url, character_start(url.text, span.start - std::min<std::size_t>(span.start, reach)),
      character_start(url.text, span.start + reach));
  const auto anchor = static_cast<std::size_t>(
      std::ranges::count_if(cells, [&](const cell& c) { return c.end <= span.start; }));
  const auto is_whole = [&](cell_range r) {
    return cells.empty() || (cells[r.first].start == 0 && cells[r.end - 1].end == url.text.size());
  };
  cell_range range = fit(cells, anchor, columns - 1);  // A mark may stand after the end.
  if (!is_whole(range)) range = fit(cells, anchor, columns - 2 * ellipsis.size());

  marked_excerpt excerpt;
  if (!cells.empty() && cells[range.first].start > 0) excerpt.text = ellipsis;
  std::size_t indent = excerpt.text.size();
  std::size_t width = 0;
  for (std::size_t i = range.first; i < range.end; ++i) {
    excerpt.text += cells[i].text;
    if (i < anchor) {
      indent += cells[i].columns;
    } else if (cells[i].start < span.end) {
      width += cells[i].columns;
    }
  }
  if (!cells.empty() && cells[range.end - 1].end < url.text.size()) excerpt.text += ellipsis;
  // A combining mark is drawn on the character before it.
  if (width == 0 && span.end > span.start && indent > 0) --indent;
  excerpt.marks =
      std::string(indent, ' ') + '^' + std::string(std::max<std::size_t>(width, 1) - 1, '~');
  return excerpt;
}

std::vector<marked_excerpt> mark_parts(const masked_url& url,
                                       const std::vector<written_part>& parts,
                                       std::size_t columns) {
  std::vector<marked_excerpt> lines(1);
  std::uint32_t shown = 0;
  const auto show_up_to = [&](std::uint32_t end, char letter) {
    if (end <= shown) return;
    const std::size_t room = letter == letter_of(url_part::host) ? 2 * columns : columns / 2;
    for (const cell& each : shortened_cells(url, {shown, end}, room)) {
      if (lines.back().marks.size() + each.columns > columns) lines.emplace_back();
      lines.back().text += each.text;
      lines.back().marks.append(each.columns, letter);
      shown = static_cast<std::uint32_t>(each.end);
    }
    shown = std::max(shown, end);
  };
  for (const written_part& each : parts) {
    show_up_to(each.span.start, ' ');
    show_up_to(each.span.end, letter_of(each.part));
  }
  show_up_to(static_cast<std::uint32_t>(url.text.size()), ' ');
  for (marked_excerpt& line : lines) line.marks.erase(line.marks.find_last_not_of(' ') + 1);
  return lines;
}

}  // namespace urlward::cli
