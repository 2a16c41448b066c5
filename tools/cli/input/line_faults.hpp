// Lines of a list that are no URL, though a parser might make one of them.
#pragma once

#include "entry.hpp"
#include "text/cells.hpp"

namespace urlward::cli {

struct line_checks {
  cell_checks of_cell{};
  /// Refuse a cell before a URL, as in "1,https://example.com/". A relative reference may look so.
  bool cells = true;
  /// Refuse a cell beside a bare host, as in "1,example.com". A linter must see such a host.
  bool commas_in_hosts = false;
};

std::optional<finding> find_line_fault(std::string_view line, const line_checks& checks);

}  // namespace urlward::cli
