#include "input/line_faults.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

namespace urlward::cli {
namespace {

finding fault_at(std::size_t at, std::string message) {
  const auto start = static_cast<std::uint32_t>(at);
  return {"invalid-record", severity::error, {start, start + 1}, std::move(message)};
}

bool is_web_url(std::string_view line) {
  // Real lists mix http and https too freely for a branch, so this uses arithmetic.
  return line.starts_with("http") && line.size() > 4 &&
         line.substr(4 + static_cast<std::size_t>(line[4] == 's')).starts_with("://");
}

/// A fault in a web URL needs a control character, a comma or a semicolon. This looks for them.
bool may_have_fault(std::string_view line) {
  using bytes [[gnu::vector_size(16)]] = unsigned char;
  using halves [[gnu::vector_size(16)]] = std::uint64_t;
  if (line.size() < sizeof(bytes)) return true;
  halves found{};
  // Most lines take one round of five blocks. Reading a line's end again costs less than a
  // mispredicted branch.
  for (std::size_t next = 0; next < line.size();) {
    for (int i = 0; i < 5; ++i, next += sizeof(bytes)) {
      bytes block;
      std::memcpy(&block, line.data() + std::min(next, line.size() - sizeof block), sizeof block);
      found |= std::bit_cast<halves>((block < ' ') | (block == ',') | (block == ';'));
    }
  }
  return (found[0] | found[1]) != 0;
}

/// Finds a delimiter which shows that the line is a row of cells.
std::size_t find_cell_end(std::string_view line, const line_checks& checks) {
  const bool is_web = is_web_url(line);
  const std::size_t slashes = line.find("://");
  if (!is_web && slashes != npos) {
    const std::string_view before = line.substr(0, slashes);
    if (before.starts_with('"')) return 0;
    return before.find_first_of("/?#") == npos && !before.starts_with("data:")
               ? before.find_first_of("\t,;|")
               : npos;
  }
  const std::size_t start = is_web ? slashes + 3 : 0;
  const bool has_path = is_web && line.find('/', start) != npos;
  if (!checks.commas_in_hosts || (has_path && line.find(',') == npos)) return npos;
  const std::string_view authority =
      line.substr(0, line.find_first_of(is_web ? "/?#" : "/?#:", start));
  const std::size_t at_sign = authority.rfind('@');
  return authority.find_first_of(has_path ? "," : ",;", at_sign == npos ? start : at_sign);
}

[[gnu::noinline]] std::optional<finding> search_line(std::string_view line,
                                                     const line_checks& checks) {
  if (checks.controls) {
    if (const std::size_t at = line.find("\x1B["); at != npos) {
      return fault_at(at, "the line has terminal colour codes; save the list without colour");
    }
    if (const std::size_t at = line.find('\t'); at != npos) {
      return fault_at(at,
                      "the line has a tab inside it; for a table, choose a column with --column");
    }
    if (const std::size_t at = line.find('\r'); at != npos) {
      return fault_at(at, "the line has a carriage return inside it; are the line ends mixed?");
    }
  }
  if (const std::size_t at = checks.cells ? find_cell_end(line, checks) : npos; at != npos) {
    return fault_at(at, "the line looks like a row of a table; choose a column with --column");
  }
  return std::nullopt;
}

}  // namespace

std::optional<finding> find_line_fault(std::string_view line, const line_checks& checks) {
  const bool looks_inside = checks.controls || checks.commas_in_hosts;
  if (is_web_url(line) && !(looks_inside && may_have_fault(line))) return std::nullopt;
  return search_line(line, checks);
}

}  // namespace urlward::cli
