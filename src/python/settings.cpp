// The table of settings, as the fields of urlward.Linter and urlward.Policy.
#include "config/settings.hpp"
#include "python/module.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;
using detail::config_layers;
using detail::setting_group;
using detail::setting_info;
using detail::setting_type;

std::vector<const setting_info*> fields_of(bool of_policy) {
  std::vector<const setting_info*> fields = detail::all_settings();
  std::erase_if(fields, [&](const setting_info* each) {
    return each->keyword.empty() ||
           (of_policy ? each->group < setting_group::hsts : each->group == setting_group::policy);
  });
  return fields;
}

nb::dict defaults(bool of_policy) {
  nb::dict all;
  for (const setting_info* each : fields_of(of_policy)) {
    nb::object value = nb::tuple{};
    if (each->type == setting_type::path || each->type == setting_type::optional_texts)
      value = nb::none();
    if (each->type <= setting_type::on_by_default)
      value = nb::bool_{each->type == setting_type::on_by_default};
    all[to_str(each->keyword)] = value;
  }
  return all;
}

/// Returns nothing for a setting that is not given.
std::optional<std::vector<std::string>> to_values(nb::handle field, setting_type type,
                                                  const char* name) {
  if (type <= setting_type::on_by_default) {
    // "no" must not allow what False forbids.
    if (!nb::isinstance<nb::bool_>(field)) nb::raise_type_error("%s is True or False", name);
    return std::vector<std::string>{nb::cast<bool>(field) ? "true" : "false"};
  }
  if (type == setting_type::path) {
    const std::optional<std::string> path = to_path(field);
    return path ? std::optional{std::vector{*path}} : std::nullopt;
  }
  if (type == setting_type::optional_texts && field.is_none()) return std::nullopt;
  if (type != setting_type::ports) return to_texts(field, name);
  std::vector<std::string> ports;
  for_each_item(field, name, [&](nb::handle each) {
    ports.push_back(std::to_string(to_number(each, name, UINT16_MAX)));
  });
  return ports;
}

nb::object to_field(const settings::value& value, setting_type type) {
  if (type <= setting_type::on_by_default) return nb::bool_{value.boolean()};
  nb::list items;
  for (const settings::value& each : value.list()) {
    items.append(type == setting_type::ports ? nb::object{nb::int_{to_str(each.content)}}
                                             : to_str(each.content));
  }
  return items;
}

/// Returns the fields that a urlward.toml gives.
nb::dict read_file(nb::handle file, bool of_policy) {
  const std::string path =
      to_path(call(nb::module_::import_("os").attr("fspath"), nb::make_tuple(file))).value_or("");
  const std::string text = settings::read_config_text(path);
  config whole;
  config_layers& layers = config_layers::edit(whole);
  layers.file_path = path;
  const settings::value& root = layers.file.emplace(settings::parse_toml(path, text));
  nb::dict fields;
  // The file is tried by itself first, so that a mistake is reported with its line.
  if (of_policy) {
    static_cast<void>(policy{whole});
  } else {
    static_cast<void>(linter{whole});
    fields["_toml"] = to_str(text);
  }
  const settings::value& section = of_policy ? *root.find("policy") : root;
  for (const setting_info* each : fields_of(of_policy)) {
    if (const settings::value* const value = section.find(each->name))
      fields[to_str(each->keyword)] = to_field(*value, each->type);
  }
  return fields;
}

}  // namespace

config to_config(nb::handle fields, bool of_policy) {
  config made;
  config_layers& layers = config_layers::edit(made);
  // Severities and users' rules have no fields, so a linter keeps its file's text for them.
  if (const nb::object text = nb::getattr(fields, "_toml", nb::none()); !text.is_none()) {
    layers.file = settings::parse_toml("urlward.toml", input{text}.utf8());
    layers.added_are_of_file = true;
  }
  for (const setting_info* each : fields_of(of_policy)) {
    const std::string keyword{each->keyword};
    if (layers.file)
      std::erase_if(layers.file->children,
                    [&](const auto& in_file) { return in_file.key == each->name; });
    if (const auto values = to_values(fields.attr(keyword.c_str()), each->type, keyword.c_str()))
      layers.add(each->name, *values, keyword);
  }
  return made;
}

void bind_settings(nb::module_& core) {
  core.def("_defaults", defaults, "of_policy"_a);
  core.def("_read_file", read_file, "path"_a.none(), "of_policy"_a);
}

}  // namespace urlward::python
