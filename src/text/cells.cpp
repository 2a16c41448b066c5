#include "text/cells.hpp"

#include <array>

#include "text/lines.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"

namespace urlward::text {
namespace {

bool starts_like_url(std::string_view text) {
  constexpr static byte_set scheme_bytes = alphanumerics.with("+-.");
  const std::string_view word = text.substr(0, scheme_bytes.skip(text));
  const std::string_view rest = text.substr(word.size());
  return (!word.empty() && rest.starts_with("://")) ||
         (rest.starts_with(':') && rest.size() > 1 && is_listed(word, " http https javascript ")) ||
         is_listed(word, " hxxp hxxps ") || equals_ignoring_case(word.substr(0, 4), "www.");
}

/// After a space, these pass for URLs too: "//host", "url=https://host" and "host.example/".
bool is_loose_url(std::string_view text) {
  constexpr static byte_set word_end{"/?&# \t"};
  const std::string_view word = text.substr(0, word_end.find(text));
  const std::string_view rest = text.substr(word.size());
  if (rest.starts_with("//")) return word.empty() || word.ends_with(':');
  const std::size_t dot = word.rfind('.');
  return rest.starts_with('/') && dot != npos && dot != 0 && word.size() > dot + 2 &&
         byte_set::range('a', 'z').covers(word.substr(dot + 1));
}

std::size_t find_second_url(std::string_view cell, bool gives_verdict) {
  // The last two bytes end a no-break space and an ideographic one.
  constexpr static byte_set spaces{" \t\r\n\xA0\x80"};
  // The last byte ends a full-width comma.
  constexpr static byte_set delimiters = spaces.with(",;|\x8C");
  const byte_set& signs = gives_verdict ? delimiters : spaces;
  constexpr static byte_set openers{"\"'<(["};
  constexpr static byte_set url_signs{".:/"};
  // A word before a URL is no URL, and the comma in a data: URL is its own.
  const std::size_t start = cell.starts_with("data:") ? cell.find(',') : url_signs.find(cell);
  for (std::size_t at = std::min(start, cell.size());
       (at = signs.find(cell, at + 1)) < cell.size();) {
    const std::string_view so_far = cell.substr(0, at + 1);
    if (non_ascii.contains(cell[at]) && !so_far.ends_with("\u00A0") &&
        !so_far.ends_with("\u3000") && !so_far.ends_with("\uFF0C"))
      continue;
    const std::size_t next = openers.skip(cell, at + 1);
    // A parser drops a tab or a line break, so what follows one may be the same URL.
    const bool after_space = is_one_of(cell[at], " \xA0\x80");
    if (starts_like_url(cell.substr(next)) ||
        (gives_verdict && after_space && is_loose_url(cell.substr(next, 256))))
      return next;
  }
  return npos;
}

}  // namespace

std::string_view trim_cell(std::string_view cell) {
  const auto is_visible = [](char byte) { return byte > ' ' && byte <= '~'; };
  constexpr static byte_set line_ends{"\r\n"};
  for (std::size_t before = 0; cell.size() != before && !cell.empty() &&
                               !(is_visible(cell.front()) && is_visible(cell.back()));) {
    before = cell.size();
    cell = trim(trim_padding(without_byte_order_mark(cell)), line_ends);
  }
  return cell;
}

bool has_cell_signs(std::string_view cell) {
  // Bytes that are not ASCII count as negative, and so are found too.
  return passes_anywhere(cell, [](auto bytes) {
    return (bytes <= ' ') | (bytes == ',') | (bytes == ';') | (bytes == '|');
  });
}

std::optional<cell_fault> find_cell_fault(std::string_view cell, cell_checks checks) {
  if (!has_cell_signs(cell)) return std::nullopt;
  constexpr static auto controls = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"\n", "the cell has a line break inside it"},
      {"\x1B[", "the line has terminal colour codes; save the list without colour"},
      {"\t", "the line has a tab inside it; for a table, choose a column with --column"},
      {"\r", "the line has a carriage return inside it; are the line ends mixed?"},
  });
  for (const auto& [sign, message] : controls) {
    const std::size_t at = checks.controls ? cell.find(sign) : npos;
    if (at != npos) return cell_fault{at, message};
  }
  const std::size_t second = find_second_url(cell, checks.gives_verdict);
  if (second == npos) return std::nullopt;
  return cell_fault{
      second,
      "a second URL starts here; give each by itself or choose a --column, or if this "
      "is one URL, pass it with --input jsonl"};
}

}  // namespace urlward::text
