#include "text/cells.hpp"

#include <array>
#include <bit>
#include <cstring>

#include "text/lines.hpp"
#include "text/split.hpp"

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

std::size_t find_second_url(std::string_view cell, bool after_delimiters) {
  constexpr static byte_set spaces{" \t\r\n"};
  constexpr static byte_set openers{"\"'<(["};
  // The data of such a URL starts after a comma.
  const std::size_t start = cell.starts_with("data:") ? cell.find(',') : cell.find_first_of(".:/");
  for (std::size_t at = std::min(start, cell.size()) + 1; at < cell.size(); ++at) {
    const std::string_view so_far = cell.substr(0, at + 1);
    if (!spaces.contains(cell[at]) && !so_far.ends_with("\u00A0") && !so_far.ends_with("\u3000") &&
        !(after_delimiters && is_one_of(cell[at], ",;|")))
      continue;
    const std::size_t next = openers.skip(cell, at + 1);
    if (starts_like_url(cell.substr(next))) return next;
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
  using bytes [[gnu::vector_size(16)]] = signed char;
  using halves [[gnu::vector_size(16)]] = std::uint64_t;
  if (cell.size() < sizeof(bytes)) return true;
  halves found{};
  // Most lines take one round of five blocks. Reading a line's end again costs less than a
  // mispredicted branch.
  for (std::size_t next = 0; next < cell.size();) {
    for (int i = 0; i < 5; ++i, next += sizeof(bytes)) {
      bytes block;
      std::memcpy(&block, cell.data() + std::min(next, cell.size() - sizeof block), sizeof block);
      // Bytes that are not ASCII count as negative, and so are found too.
      found |=
          std::bit_cast<halves>((block <= ' ') | (block == ',') | (block == ';') | (block == '|'));
    }
  }
  return (found[0] | found[1]) != 0;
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
  return cell_fault{second,
                    "a second URL starts here; give each by itself, choose a column with --column, "
                    "or use 'urlward scan'"};
}

}  // namespace urlward::text
