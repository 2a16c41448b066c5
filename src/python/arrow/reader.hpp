// Reads a column of texts from an object with Arrow's PyCapsule interface.
#pragma once

#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "python/arrow/abi.hpp"
#include "python/convert.hpp"

namespace urlward::python::arrow {

using text_or_null = std::optional<std::string_view>;

template <class Struct>
Struct& in_capsule(nb::handle capsule, const char* name) {
  void* const pointer = PyCapsule_GetPointer(capsule.ptr(), name);
  if (pointer == nullptr) throw nb::python_error{};
  Struct& held = *static_cast<Struct*>(pointer);
  if (held.release == nullptr) throw std::invalid_argument{"the column has been consumed already"};
  return held;
}

class column_reader {
 public:
  /// Raises TypeError unless the object holds texts or bytes, or is a table with one such column.
  explicit column_reader(nb::handle source);

  /// Returns the column's name if it came as a table.
  [[nodiscard]] std::optional<std::string> name_in_table() const;
  /// Returns whether the texts have offsets of 32 bits.
  [[nodiscard]] bool is_small() const;

  /// Returns the next rows, and fewer than `most` only at the end. They are valid until the next
  /// call.
  std::span<const text_or_null> read(std::size_t most);

 private:
  [[nodiscard]] const ArrowSchema& column() const;
  bool has_rows();
  void require_success(int code);

  owned<ArrowSchema> schema_;
  owned<ArrowArrayStream> stream_;
  /// The rows point into these. Only the last has rows that were not read yet, from `next_row_` on.
  std::deque<owned<ArrowArray>> chunks_;
  std::int64_t next_row_ = 0;
  bool has_ended_ = false;
  std::vector<text_or_null> rows_;
};

}  // namespace urlward::python::arrow
