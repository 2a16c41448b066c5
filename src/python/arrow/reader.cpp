#include "python/arrow/reader.hpp"

#include <cstring>
#include <system_error>

#include "text/ascii.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"

namespace urlward::python::arrow {
namespace {

bool is_table(const ArrowSchema& schema) { return std::string_view{schema.format} == "+s"; }

/// A dictionary's own format is that of its indices.
const char* format_of_values(const ArrowSchema& schema) {
  return schema.dictionary != nullptr ? schema.dictionary->format : schema.format;
}

/// Buffers need not be aligned.
template <class Number>
Number load(const void* buffer, std::int64_t index) {
  Number value{};
  std::memcpy(&value, static_cast<const char*>(buffer) + (index * std::int64_t{sizeof value}),
              sizeof value);
  return value;
}

/// `at` includes the array's offset.
bool is_null(const ArrowArray& array, std::int64_t at) {
  return array.null_count != 0 && array.buffers[0] != nullptr &&
         (load<std::uint8_t>(array.buffers[0], at / 8) >> (at % 8) & 1) == 0;
}

template <class Offset>
std::string_view between_offsets(const ArrowArray& array, std::int64_t at) {
  const auto start = load<Offset>(array.buffers[1], at);
  const auto end = load<Offset>(array.buffers[1], at + 1);
  if (start == end) return "";
  return {static_cast<const char*>(array.buffers[2]) + start,
          static_cast<std::size_t>(end - start)};
}

/// A view has four words: the size, and then either the text, or its start, its buffer and its
/// offset there.
std::string_view behind_view(const ArrowArray& array, std::int64_t at) {
  const auto word = [&](int which) {
    return load<std::int32_t>(array.buffers[1], (4 * at) + which);
  };
  const auto size = static_cast<std::size_t>(word(0));
  if (size <= 12) return {static_cast<const char*>(array.buffers[1]) + (16 * at) + 4, size};
  return {static_cast<const char*>(array.buffers[2 + word(2)]) + word(3), size};
}

std::int64_t index_at(char format, const void* indices, std::int64_t at) {
  switch (format) {
    case 'c':
    case 'C': return load<std::uint8_t>(indices, at);
    case 's':
    case 'S': return load<std::uint16_t>(indices, at);
    case 'i':
    case 'I': return load<std::uint32_t>(indices, at);
    default: return load<std::int64_t>(indices, at);
  }
}

text_or_null plain_text_at(char format, const ArrowArray& array, std::int64_t row) {
  const std::int64_t at = array.offset + row;
  if (format == 'n' || is_null(array, at)) return std::nullopt;
  if (format == 'g') throw std::invalid_argument{"the column holds numbers, and no strings"};
  if (format == 'v') return behind_view(array, at);
  return text::is_lower(format) ? between_offsets<std::int32_t>(array, at)
                                : between_offsets<std::int64_t>(array, at);
}

text_or_null text_at(const ArrowSchema& schema, const ArrowArray& array, std::int64_t row) {
  if (schema.dictionary == nullptr) return plain_text_at(*schema.format, array, row);
  if (is_null(array, array.offset + row)) return std::nullopt;
  const std::int64_t index = index_at(*schema.format, array.buffers[1], array.offset + row);
  if (index < 0 || index >= array.dictionary->length)
    throw std::invalid_argument{"the column has an index that is not in its dictionary"};
  return plain_text_at(*schema.dictionary->format, *array.dictionary, index);
}

}  // namespace

column_reader::column_reader(nb::handle source) {
  if (nb::hasattr(source, "__arrow_c_stream__")) {
    const nb::object capsule = call(source.attr("__arrow_c_stream__"), nb::tuple{});
    stream_.take(in_capsule<ArrowArrayStream>(capsule, "arrow_array_stream"));
    require_success(without_gil([&] { return stream_.get_schema(&stream_, &schema_); }));
  } else if (nb::hasattr(source, "__arrow_c_array__")) {
    const nb::object capsules = call(source.attr("__arrow_c_array__"), nb::tuple{});
    schema_.take(in_capsule<ArrowSchema>(capsules[0], "arrow_schema"));
    chunks_.emplace_back().take(in_capsule<ArrowArray>(capsules[1], "arrow_array"));
  } else {
    nb::raise_type_error(
        "a column has Arrow's PyCapsule interface, which %s lacks; for a list, use normalize_many "
        "or lint_many",
        Py_TYPE(source.ptr())->tp_name);
  }
  if (is_table(schema_) && schema_.n_children != 1)
    nb::raise_type_error("the table has %d columns; select one",
                         static_cast<int>(schema_.n_children));
  const std::string_view format = format_of_values(column());
  // pandas reads an empty column of a file as floats ("g"), all of them null.
  if (format != "g" && !text::is_listed(format, " u z vu vz n "))
    nb::raise_type_error("the column holds no strings, but Arrow's format %s",
                         text::quote(format).c_str());
}

const ArrowSchema& column_reader::column() const {
  if (is_table(schema_)) return **schema_.children;
  return schema_;
}

std::optional<std::string> column_reader::name_in_table() const {
  if (!is_table(schema_)) return std::nullopt;
  return column().name != nullptr ? column().name : "";
}

bool column_reader::is_small() const { return text::is_one_of(*format_of_values(column()), "uzn"); }

void column_reader::require_success(int code) {
  if (code == 0) return;
  const char* const said = stream_.get_last_error(&stream_);
  throw text::usage_error{
      "cannot read the column: " +
          (said != nullptr ? text::masked(said) : std::generic_category().message(code)),
      errc::file_failed};
}

bool column_reader::has_rows() {
  while (chunks_.empty() || next_row_ == chunks_.back().length) {
    if (stream_.release == nullptr || has_ended_) return false;
    owned<ArrowArray> chunk;
    // The source may compute the chunk on threads that need the GIL.
    require_success(without_gil([&] { return stream_.get_next(&stream_, &chunk); }));
    has_ended_ = chunk.release == nullptr;
    if (has_ended_) return false;
    chunks_.emplace_back().take(chunk);
    next_row_ = 0;
  }
  return true;
}

std::span<const text_or_null> column_reader::read(std::size_t most) {
  rows_.clear();
  while (chunks_.size() > 1) chunks_.pop_front();
  const bool in_table = is_table(schema_);
  const ArrowSchema& type = column();
  while (rows_.size() < most && has_rows()) {
    const ArrowArray& chunk = chunks_.back();
    const ArrowArray& texts = in_table ? **chunk.children : chunk;
    for (; rows_.size() < most && next_row_ < chunk.length; ++next_row_) {
      // A table's offset and its nulls apply to its columns too.
      const std::int64_t at = in_table ? chunk.offset + next_row_ : next_row_;
      rows_.push_back(in_table && is_null(chunk, at) ? std::nullopt : text_at(type, texts, at));
    }
  }
  return rows_;
}

}  // namespace urlward::python::arrow
