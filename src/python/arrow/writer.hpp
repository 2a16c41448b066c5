// Builds an Arrow array, and hands it out through the PyCapsule interface.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "python/convert.hpp"

namespace urlward::python::arrow {

/// Holds an array of one of the types below, with its field's name.
// NOLINTNEXTLINE(misc-no-recursion): the arrays are nested at most three deep
struct array {
  enum class kind : std::uint8_t { text, number, boolean, list, structure };

  array(kind chosen, std::string field_name, std::vector<array> members = {});

  /// Ends a row. A text's bytes, or the rows of the children, have been added before.
  void end_row(bool is_valid = true);
  void add_text(std::optional<std::string_view> text);
  void add_number(std::uint32_t number);
  void add_boolean(std::optional<bool> value);
  /// Adds a null to this, and to each member of a structure.
  void add_null();
  /// Moves the rows of an array of the same type to the end of this one.
  void take_rows(array& other);

  /// Changes to offsets of 32 bits wherever they are enough. No row may follow.
  void shrink();

  kind type;
  std::string name;
  std::int64_t length = 0;
  std::int64_t null_count = 0;
  std::vector<std::uint8_t> validity;
  /// A text or a list has one of these two.
  std::vector<std::int64_t> offsets{0};
  std::vector<std::int32_t> small_offsets;
  std::string bytes;
  std::vector<std::uint8_t> bits;
  std::vector<std::int64_t> numbers;
  std::vector<array> children;
};

/// Each capsule shares the array, and so may outlive the Python object that gave it.
nb::object schema_capsule(const std::shared_ptr<const array>& data);
nb::object array_capsule(const std::shared_ptr<const array>& data);
nb::object stream_capsule(const std::shared_ptr<const array>& data);

}  // namespace urlward::python::arrow
