// What stands behind urlward.arrow.
#include "lint/queries.hpp"
#include "python/arrow/reader.hpp"
#include "python/arrow/writer.hpp"
#include "python/module.hpp"
#include "python/options.hpp"
#include "text/cells.hpp"
#include "text/split.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;
using arrow::array;
using text_or_null = std::optional<std::string_view>;

struct column {
  std::shared_ptr<const array> data;
};

/// The result is a table if the input was one, since DuckDB takes nothing else.
column in_shape_of(const arrow::column_reader& source, array made) {
  const std::optional<std::string> name = source.name_in_table();
  if (!name) return {std::make_shared<const array>(std::move(made))};
  array table{array::kind::structure, ""};
  table.length = made.length;
  table.children.emplace_back(std::move(made)).name = *name;
  return {std::make_shared<const array>(std::move(table))};
}

/// Only the width of a text's offsets is changed on request. Any other cast is the consumer's.
std::shared_ptr<const array> as_requested(const column& self, nb::handle schema) {
  if (schema.is_none() || self.data->type != array::kind::text) return self.data;
  const std::string_view format = arrow::in_capsule<ArrowSchema>(schema, "arrow_schema").format;
  const bool is_small = !self.data->small_offsets.empty();
  if (format != (is_small ? "U" : "u")) return self.data;
  const auto other = std::make_shared<array>(*self.data);
  if (is_small) {
    other->offsets.assign(other->small_offsets.begin(), other->small_offsets.end());
    other->small_offsets.clear();
  } else {
    other->shrink();
  }
  return other;
}

column normalize_column(nb::handle urls, nb::handle base, const nb::dict& keywords) {
  const detail::text_normalizer normalizer = to_normalizer(base, keywords);
  parser reader = normalizer.make_parser();
  arrow::column_reader source{urls};
  array made{array::kind::text, ""};
  source.read([&](text_or_null cell) {
    const std::string_view url = text::trim_cell(cell.value_or(""));
    made.end_row(cell && !text::find_cell_fault(url, {.controls = true, .gives_verdict = false}) &&
                 normalizer.append(made.bytes, url, reader));
  });
  if (source.is_small()) made.shrink();
  return in_shape_of(source, std::move(made));
}

/// Spans count from the start of the cell, of which `indent` bytes were trimmed.
void add_finding(array& items, const finding& found, std::uint32_t indent) {
  items.children[0].add_text(found.rule);
  items.children[1].add_text(name(found.severity));
  items.children[2].add_text(found.message);
  items.children[3].add_number(indent + found.span.start);
  items.children[4].add_number(indent + found.span.end);
  items.end_row();
}

std::vector<finding> lint_cell(const linter& checker, std::string_view text,
                               const std::optional<url>& base) {
  if (const std::optional<text::cell_fault> fault = text::find_cell_fault(text, {})) {
    return {detail::unreadable_url(checker, text::span_of(text.substr(fault->at), text),
                                   "a second URL starts here; give each a row of its own")};
  }
  return base ? checker.lint(text, *base) : checker.lint(text);
}

column lint_column(nb::handle urls, nb::handle base, const linter& checker) {
  const std::optional<url> from = to_base(base, standard::whatwg);
  arrow::column_reader source{urls};
  const std::vector<array> fields{{array::kind::text, "rule"},
                                  {array::kind::text, "severity"},
                                  {array::kind::text, "message"},
                                  {array::kind::number, "start"},
                                  {array::kind::number, "end"}};
  array made{array::kind::list, "", {array{array::kind::structure, "item", fields}}};
  source.read([&](text_or_null cell) {
    if (cell) {
      const std::string_view url = text::trim_cell(*cell);
      for (const finding& each : lint_cell(checker, url, from))
        add_finding(made.children.front(), each, text::span_of(url, *cell).start);
    }
    made.end_row(cell.has_value());
  });
  made.shrink();
  return in_shape_of(source, std::move(made));
}

}  // namespace

void bind_columns(nb::module_& core) {
  const auto requested = "requested_schema"_a = nb::none();
  nb::class_<column>{core, "Column", "An immutable column, with Arrow's PyCapsule interface.",
                     nb::is_final{}}
      .def("__len__", [](const column& self) { return self.data->length; })
      // pandas would otherwise put the whole column into each row, as one value.
      .def("__iter__",
           [](const column& /*self*/) {
             nb::raise_type_error(
                 "convert a Column first, with pandas.Series.from_arrow, polars.Series or "
                 "pyarrow.array");
           })
      .def("__arrow_c_schema__",
           [](const column& self) { return arrow::schema_capsule(self.data); })
      .def(
          "__arrow_c_array__",
          [](const column& self, nb::handle schema) {
            const std::shared_ptr<const array> data = as_requested(self, schema);
            return nb::make_tuple(arrow::schema_capsule(data), arrow::array_capsule(data));
          },
          requested)
      .def(
          "__arrow_c_stream__",
          [](const column& self, nb::handle schema) {
            return arrow::stream_capsule(as_requested(self, schema));
          },
          requested);
  core.def("_normalize_column", normalize_column, "urls"_a.none(), "base"_a.none(), "options"_a);
  core.def("_lint_column", lint_column, "urls"_a.none(), "base"_a.none(), "linter"_a);
}

}  // namespace urlward::python
