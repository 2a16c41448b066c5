#include "python/options.hpp"

#include "text/ascii.hpp"
#include "text/utf8.hpp"

namespace urlward::python {
namespace {

std::string to_text(nb::handle value, const char* name) {
  const input text{value, name};
  if (text::find_invalid_utf8(text.utf8()))
    throw std::invalid_argument{text::concat(name, " holds a lone surrogate")};
  return std::string{text.utf8()};
}

/// Each call sets an option from Python's value. None leaves out an option that has no default.
struct keyword_reader {
  void operator()(bool* is_on) const { *is_on = to_switch(value, name); }
  void operator()(std::string* /*word*/) const {
    row.set(to_text(value, name), text::concat(name, " (", row.help, ")"));
  }
  void operator()(std::optional<std::string>* one) const {
    if (!value.is_none())
      *one = row.value_name == "FILE" ? to_required_path(value) : to_text(value, name);
  }
  void operator()(std::vector<std::string>* all) const {
    *all =
        nb::isinstance<nb::str>(value) ? std::vector{to_text(value, name)} : to_texts(value, name);
  }
  void operator()(std::vector<text::assignment>* all) const { *all = to_assignments(value, name); }
  void operator()(std::chrono::milliseconds* time) const {
    if (!value.is_none() || time->count() != 0) *time = to_duration(value, name);
  }
  void operator()(const text::option::number& range) const {
    *range.value = to_number(value, name, range.largest);
  }
  void operator()(std::uint64_t* bytes) const {
    if (!value.is_none() || *bytes != 0) *bytes = to_number(value, name, INT64_MAX);
  }

  const text::option& row;
  nb::handle value;
  const char* name;
};

}  // namespace

void read_keyword(std::span<const text::option> table, const char* keyword, nb::handle value) {
  const auto row = std::ranges::find(table, std::string_view{keyword}, &text::option::keyword);
  if (row == table.end()) nb::raise_type_error("unexpected keyword argument '%s'", keyword);
  std::visit(keyword_reader{*row, value, keyword}, row->value);
}

std::vector<text::assignment> to_assignments(nb::handle pairs, const char* name) {
  std::vector<text::assignment> all;
  const nb::object items =
      nb::hasattr(pairs, "items") ? call(pairs.attr("items"), nb::tuple{}) : nb::borrow(pairs);
  if (nb::isinstance<nb::str>(items)) nb::raise_type_error("%s takes a mapping or pairs", name);
  for_each_item(items, name, [&](nb::handle pair) {
    if (!(nb::isinstance<nb::tuple>(pair) || nb::isinstance<nb::list>(pair)) || nb::len(pair) != 2)
      nb::raise_type_error("%s takes a mapping or pairs", name);
    nb::object value = pair[1];
    if (PyLong_CheckExact(value.ptr())) value = nb::str{value};
    all.emplace_back(to_text(pair[0], name),
                     value.is_none() ? std::nullopt : std::optional{to_text(value, name)});
  });
  return all;
}

detail::text_normalizer to_normalizer(nb::handle base, const nb::dict& keywords) {
  static const linter usual;
  detail::normalizer_options options;
  const linter* checker = &usual;
  // Most calls have no keyword, and should not pay for the table.
  const std::vector<text::option> table =
      keywords.empty() ? std::vector<text::option>{} : options.table();
  for (const auto& [key, value] : keywords) {
    const char* const keyword = nb::borrow<nb::str>(key).c_str();
    if (std::string_view{keyword} != "linter") {
      read_keyword(table, keyword, value);
    } else if (!value.is_none() && !nb::try_cast(nb::getattr(value, "_built", key), checker)) {
      nb::raise_type_error("linter takes a urlward.Linter");
    }
  }
  for (text::assignment& each : options.rewriting.set) each.second = each.second.value_or("");
  if (const std::optional<url> parsed =
          to_base(base, detail::standard_named(options.reading.standard)))
    options.reading.base = parsed->href();
  return {options, *checker};
}

}  // namespace urlward::python
