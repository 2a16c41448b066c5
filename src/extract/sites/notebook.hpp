// The cells of a Jupyter notebook.
#pragma once

#include <string>

#include "extract/sites/code_spans.hpp"

namespace urlward::extraction {

struct notebook {
  struct cell {
    text_range source;
    bool is_code;
  };

  /// Reads the notebook's JSON. No parser would give the offsets, or take a piece of a large file.
  explicit notebook(std::string_view json);

  /// This has the cells' sources at their offsets in the JSON, and line feeds for all the rest.
  std::string text;
  std::vector<cell> cells;
};

}  // namespace urlward::extraction
