// One cell of a table or one line of a list, as the command and urlward.arrow both read it.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace urlward::text {

/// Trims padding, line ends and byte-order marks.
std::string_view trim_cell(std::string_view cell);

struct cell_checks {
  /// Refuse line breaks, tabs and colour codes, which a parser would drop. A linter reports those
  /// itself.
  bool controls = false;
  /// Refuse a second URL after a comma or the like, and not only after a space. One URL may look
  /// so, but a verdict on it would pass for one on both.
  bool gives_verdict = true;
};

/// Says why a text must not be read as one URL, though a parser might make one of it.
struct cell_fault {
  std::size_t at;
  std::string_view message;
};

/// This quick test is false for most URLs, which then have no fault and no delimiter of a table.
bool has_cell_signs(std::string_view cell);

std::optional<cell_fault> find_cell_fault(std::string_view cell, cell_checks checks);

}  // namespace urlward::text
