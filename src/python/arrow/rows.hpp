// Shares a column's rows among the cores.
#pragma once

#include <functional>

#include "python/arrow/reader.hpp"
#include "python/arrow/writer.hpp"

namespace urlward::python::arrow {

/// Adds one row to the array. It gets the cell, and that of the second column or null.
using row_worker = std::function<void(array&, text_or_null, text_or_null)>;

/// Fills `made`, which is empty, without the GIL. Each thread gets a worker of its own, and for 0
/// `jobs` there is a thread for each core. `second` may be null.
void map_rows(array& made, column_reader& first, column_reader* second, std::size_t jobs,
              const std::function<row_worker()>& make_worker);

}  // namespace urlward::python::arrow
