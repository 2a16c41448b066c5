// Writes the lines of a table or of a JSON list back, as they are or with one more field.
#pragma once

#include "entry.hpp"
#include "output/output.hpp"

namespace urlward::cli {

/// Writes a row and a line feed. On a terminal, the row stays text.
void write_row(output& out, std::string_view row);

/// Writes the entry's row with a cell or a field of that name. Without a value, the cell is empty
/// and the field null.
void write_with_column(output& out, const entry& item, std::string_view name,
                       std::optional<std::string_view> value);

}  // namespace urlward::cli
