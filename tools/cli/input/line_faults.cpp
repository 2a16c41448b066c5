#include "input/line_faults.hpp"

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
  const std::optional<cell_fault> fault = find_cell_fault(line, checks.of_cell);
  const bool is_control = fault && c0_controls.contains(line[fault->at]);
  const std::size_t cell_end = checks.cells && !is_control ? find_cell_end(line, checks) : npos;
  if (cell_end != npos)
    return fault_at(cell_end,
                    "the line looks like a row of a table; choose a column with --column");
  return fault ? std::optional{fault_at(fault->at, std::string{fault->message})} : std::nullopt;
}

}  // namespace

std::optional<finding> find_line_fault(std::string_view line, const line_checks& checks) {
  if (is_web_url(line) && !has_cell_signs(line)) return std::nullopt;
  return search_line(line, checks);
}

}  // namespace urlward::cli
