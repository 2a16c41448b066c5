// What stands behind urlward.arrow.
#include <urlward/match_list.hpp>

#include "lint/queries.hpp"
#include "python/arrow/rows.hpp"
#include "python/module.hpp"
#include "python/options.hpp"
#include "text/cells.hpp"
#include "text/split.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;
using arrow::array;
using arrow::text_or_null;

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

std::size_t to_jobs(nb::handle jobs) {
  return jobs.is_none() ? 0 : std::max<std::size_t>(to_number(jobs, "jobs", 256), 1);
}

/// Returns nothing for a cell that must not be read as one URL.
text_or_null url_in(text_or_null cell, bool gives_verdict) {
  const std::string_view url = text::trim_cell(cell.value_or(""));
  return cell && !text::find_cell_fault(url, {.controls = true, .gives_verdict = gives_verdict})
             ? text_or_null{url}
             : std::nullopt;
}

column normalize_column(nb::handle urls, nb::handle base, nb::handle jobs,
                        const nb::dict& keywords) {
  std::optional<arrow::column_reader> bases;
  if (nb::hasattr(base, "__arrow_c_stream__") || nb::hasattr(base, "__arrow_c_array__"))
    bases.emplace(base);
  const detail::text_normalizer normalizer = to_normalizer(bases ? nb::none() : base, keywords);
  arrow::column_reader source{urls};
  array made{array::kind::text, ""};
  // Only a worker that sees all rows can tell the first of its kind.
  arrow::map_rows(
      made, source, bases ? &*bases : nullptr, normalizer.drops_repeats() ? 1 : to_jobs(jobs), [&] {
        const auto space =
            std::make_shared<detail::text_normalizer::workspace>(normalizer.make_workspace(true));
        return [&, space](array& to, text_or_null cell, text_or_null own_base) {
          const text_or_null url = url_in(cell, false);
          to.end_row(
              url &&
              normalizer.append(to.bytes, *url, *space, text::trim_cell(own_base.value_or("")))
                  .value_or(false));
        };
      });
  if (source.is_small()) made.shrink();
  return in_shape_of(source, std::move(made));
}

/// For work that keeps no state from one row to the next.
column map_column(nb::handle cells, nb::handle jobs, array made, const arrow::row_worker& work) {
  arrow::column_reader source{cells};
  arrow::map_rows(made, source, nullptr, to_jobs(jobs), [&] { return work; });
  made.shrink();
  return in_shape_of(source, std::move(made));
}

column match_column(nb::handle urls, const match_list& list, nb::handle jobs) {
  return map_column(urls, jobs, {array::kind::boolean, ""},
                    [&](array& to, text_or_null cell, text_or_null /*base*/) {
                      const text_or_null url = url_in(cell, true);
                      const result<bool> found = list.matches(url.value_or(""));
                      to.add_boolean(url && found ? std::optional{*found} : std::nullopt);
                    });
}

array findings_named(std::string field_name) {
  const std::vector<array> fields{{array::kind::text, "rule"},
                                  {array::kind::text, "severity"},
                                  {array::kind::text, "message"},
                                  {array::kind::number, "start"},
                                  {array::kind::number, "end"}};
  return {
      array::kind::list, std::move(field_name), {array{array::kind::structure, "item", fields}}};
}

/// Spans count from the start of the cell, of which `indent` bytes were trimmed.
void add_findings(array& list, const std::vector<finding>& findings, std::uint32_t indent) {
  array& items = list.children.front();
  for (const finding& found : findings) {
    items.children[0].add_text(found.rule);
    items.children[1].add_text(name(found.severity));
    items.children[2].add_text(found.message);
    items.children[3].add_number(indent + found.span.start);
    items.children[4].add_number(indent + found.span.end);
    items.end_row();
  }
  list.end_row();
}

std::vector<finding> lint_cell(const linter& checker, std::string_view text,
                               const std::optional<url>& base) {
  if (const std::optional<text::cell_fault> fault = text::find_cell_fault(text, {})) {
    return {detail::unreadable_url(checker, text::span_of(text.substr(fault->at), text),
                                   "a second URL starts here; give each a row of its own")};
  }
  return base ? checker.lint(text, *base) : checker.lint(text);
}

column lint_column(nb::handle urls, nb::handle base, const linter& checker, nb::handle jobs) {
  const std::optional<url> from = to_base(base, standard::whatwg);
  return map_column(
      urls, jobs, findings_named(""), [&](array& to, text_or_null cell, text_or_null /*base*/) {
        const std::string_view url = text::trim_cell(cell.value_or(""));
        if (cell) {
          add_findings(to, lint_cell(checker, url, from), text::span_of(url, *cell).start);
        } else {
          to.add_null();
        }
      });
}

column host_column(nb::handle names, const linter& checker, nb::handle jobs) {
  array made{array::kind::structure, ""};
  for (const char* each :
       {"kind", "ascii", "unicode", "display", "suffix", "registrable", "imitates"})
    made.children.emplace_back(array::kind::text, each);
  for (const char* each : {"idna2008", "hsts"})
    made.children.emplace_back(array::kind::boolean, each);
  made.children.push_back(findings_named("findings"));
  return map_column(
      names, jobs, std::move(made), [&](array& to, text_or_null cell, text_or_null /*base*/) {
        const std::string_view written = text::trim_cell(cell.value_or(""));
        const result<mapped_host> host = parse_host(written);
        if (!cell || !host) {
          to.add_null();
          return;
        }
        const detail::host_facts facts = detail::describe_host(checker, *host);
        auto field = to.children.begin();
        for (const text_or_null each : std::initializer_list<text_or_null>{
                 name(host->kind()), host->ascii(), facts.unicode, facts.display, facts.suffix,
                 facts.registrable, facts.imitates})
          field++->add_text(each);
        for (const bool each : {facts.idna2008, facts.hsts}) field++->add_boolean(each);
        add_findings(*field, checker.lint_host(written), text::span_of(written, *cell).start);
        to.end_row();
      });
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
  const auto jobs = "jobs"_a.none();
  core.def("_normalize_column", normalize_column, "urls"_a.none(), "base"_a.none(), jobs,
           "options"_a);
  core.def("_lint_column", lint_column, "urls"_a.none(), "base"_a.none(), "linter"_a, jobs);
  core.def("_host_column", host_column, "names"_a.none(), "linter"_a, jobs);
  core.def("_match_column", match_column, "urls"_a.none(), "blocklist"_a, jobs);
}

}  // namespace urlward::python
