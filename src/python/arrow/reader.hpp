// Reads a column of texts from an object with Arrow's PyCapsule interface.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "python/arrow/abi.hpp"
#include "python/convert.hpp"

namespace urlward::python::arrow {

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

  using visitor = std::function<void(std::optional<std::string_view>)>;
  /// Visits each row without the GIL. Call this once.
  void read(const visitor& visit);

 private:
  [[nodiscard]] const ArrowSchema& column() const;
  void read_chunk(const ArrowArray& chunk, const visitor& visit) const;
  void require_success(int code);

  owned<ArrowSchema> schema_;
  /// The source gives one of these two.
  owned<ArrowArrayStream> stream_;
  owned<ArrowArray> array_;
};

}  // namespace urlward::python::arrow
