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

std::vector<std::string> to_one_or_many(nb::handle value, const char* name) {
  return nb::isinstance<nb::str>(value) ? std::vector{to_text(value, name)} : to_texts(value, name);
}

bool* find_switch(detail::normalizer_options& to, std::string_view name) {
  detail::rewrite_options& changes = to.rewriting;
  if (name == "reference") return &to.reference;
  if (name == "zone_id") return &to.zone_id;
  if (name == "refang") return &to.refang;
  if (name == "unwrap") return &changes.unwrap;
  if (name == "strip_tracking") return &changes.strip_tracking;
  if (name == "sort_query") return &changes.sort_query;
  if (name == "hsts_upgrade") return &changes.hsts_upgrade;
  if (name == "unicode") return &changes.print.unicode;
  return name == "defang" ? &changes.print.defang : nullptr;
}

bool to_switch(nb::handle value, const char* name) {
  if (!nb::isinstance<nb::bool_>(value)) nb::raise_type_error("%s is True or False", name);
  return nb::cast<bool>(value);
}

void read_keyword(detail::normalizer_options& to, const char* keyword, nb::handle value) {
  detail::rewrite_options& changes = to.rewriting;
  const std::string_view name = keyword;
  if (bool* const is_on = find_switch(to, name)) {
    *is_on = to_switch(value, keyword);
  } else if (name == "icann_only") {
    if (to_switch(value, keyword)) changes.print.section = suffix_list::icann;
  } else if (name == "level") {
    changes.level = detail::level_named(to_text(value, keyword));
  } else if (name == "standard") {
    to.standard = detail::standard_named(to_text(value, keyword));
  } else if (name == "idna") {
    changes.idna = detail::profile_named(to_text(value, keyword));
  } else if (name == "default_scheme" || name == "get") {
    if (!value.is_none())
      (name == "get" ? changes.print.pattern : to.default_scheme) = to_text(value, keyword);
  } else if (name == "append_path") {
    changes.append_path = to_one_or_many(value, keyword);
  } else if (name == "drop_query") {
    changes.drop_query = to_one_or_many(value, keyword);
  } else if (name == "set") {
    changes.set = to_assignments(value, keyword);
    for (detail::assignment& each : changes.set) each.second = each.second.value_or("");
  } else if (name == "set_query") {
    changes.set_query = to_assignments(value, keyword);
  } else if (name == "append_query") {
    changes.append_query = to_assignments(value, keyword);
  } else {
    nb::raise_type_error("unexpected keyword argument '%s'", keyword);
  }
}

}  // namespace

std::vector<detail::assignment> to_assignments(nb::handle pairs, const char* name) {
  std::vector<detail::assignment> all;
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
  for (const auto& [key, value] : keywords) {
    const char* const keyword = nb::borrow<nb::str>(key).c_str();
    if (std::string_view{keyword} != "linter") {
      read_keyword(options, keyword, value);
    } else if (!value.is_none() && !nb::try_cast(nb::getattr(value, "_built", key), checker)) {
      nb::raise_type_error("linter takes a urlward.Linter");
    }
  }
  if (const std::optional<url> parsed = to_base(base, options.standard))
    options.base = parsed->href();
  return {options, *checker};
}

}  // namespace urlward::python
