// The table of settings, as the fields of urlward.Linter and urlward.Policy.
#include "config/settings.hpp"
#include "python/module.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;
using detail::config_layers;
using detail::setting_info;
using detail::setting_type;

nb::dict defaults(bool of_policy) {
  nb::dict all;
  for (const setting_info* each : detail::keyword_settings(of_policy)) {
    nb::object value = nb::tuple{};
    if (each->type == setting_type::path || each->type == setting_type::paths ||
        each->type == setting_type::optional_texts)
      value = nb::none();
    if (each->type <= setting_type::on_by_default)
      value = nb::bool_{each->type == setting_type::on_by_default};
    all[to_str(each->keyword)] = value;
  }
  return all;
}

/// Takes one path, or a list of them.
std::vector<std::string> to_paths(nb::handle field, const char* name) {
  std::vector<std::string> paths;
  const auto add = [&](nb::handle each) { paths.push_back(to_required_path(each)); };
  if (nb::isinstance<nb::str>(field) || nb::hasattr(field, "__fspath__")) {
    add(field);
  } else {
    for_each_item(field, name, add);
  }
  return paths;
}

/// Returns nothing for a setting that is not given.
std::optional<std::vector<std::string>> to_values(nb::handle field, setting_type type,
                                                  const char* name) {
  if (type <= setting_type::on_by_default)
    return std::vector<std::string>{to_switch(field, name) ? "true" : "false"};
  if (type == setting_type::path) {
    const std::optional<std::string> path = to_path(field);
    return path ? std::optional{std::vector{*path}} : std::nullopt;
  }
  if (type == setting_type::optional_texts && field.is_none()) return std::nullopt;
  if (type == setting_type::paths)
    return field.is_none() ? std::nullopt : std::optional{to_paths(field, name)};
  if (type != setting_type::ports) return to_texts(field, name);
  std::vector<std::string> ports;
  for_each_item(field, name, [&](nb::handle each) {
    const bool is_range =
        nb::isinstance<nb::str>(each) && input{each}.utf8().find('-') != std::string_view::npos;
    ports.push_back(is_range ? std::string{input{each}.utf8()}
                             : std::to_string(to_number(each, name, UINT16_MAX)));
  });
  return ports;
}

nb::object to_field(const settings::value& value, setting_type type) {
  if (type <= setting_type::on_by_default) return nb::bool_{value.boolean()};
  nb::list items;
  for (const settings::value& each : value.list()) {
    const bool is_port = type == setting_type::ports && text::digits.covers(each.content);
    items.append(is_port ? nb::object{nb::int_{to_str(each.content)}} : to_str(each.content));
  }
  return items;
}

struct settings_file {
  explicit settings_file(nb::handle file) {
    config_layers& layers = config_layers::edit(whole);
    layers.file_path = to_required_path(file);
    text = settings::read_config_text(layers.file_path);
    layers.file = root = settings::parse_toml(layers.file_path, text);
  }

  /// Severities, users' rules and ignored URLs have no fields, so the text is kept for them.
  void keep_in(const nb::dict& fields) const {
    fields["_toml"] = to_str(text);
    fields["_is_pyproject"] = settings::is_pyproject(config_layers::of(whole).file_path);
  }

  settings::value root;
  config whole;
  std::string text;
};

void copy_fields(const nb::dict& fields, const settings::value& section, bool of_policy) {
  for (const setting_info* each : detail::keyword_settings(of_policy)) {
    if (const settings::value* const value = section.find(each->name))
      fields[to_str(each->keyword)] = to_field(*value, each->type);
  }
}

// These return the fields that a urlward.toml gives. The file is tried by itself first, so that a
// mistake is reported with its line.
nb::dict read_linter_file(nb::handle path) {
  const settings_file file{path};
  static_cast<void>(linter{file.whole});
  nb::dict fields;
  file.keep_in(fields);
  copy_fields(fields, file.root, false);
  return fields;
}

nb::dict read_policy_file(nb::handle path, bool only_restrictions) {
  const settings_file file{path};
  settings::check_policy_settings(file.whole, only_restrictions);
  const settings::value& section = *file.root.find("policy");
  nb::dict fields;
  copy_fields(fields, section, true);
  if (const settings::value* const files = section.find("narrow"))
    fields["narrow"] = to_field(*files, setting_type::paths);
  if (const settings::value* const rules = section.find("deny-rule");
      rules != nullptr && !rules->list().empty()) {
    file.keep_in(fields);
  }
  copy_fields(fields, file.root, true);
  return fields;
}

nb::list pickle_copies(const io::file_copies& self) {
  const auto as_bytes = [](const std::string& text) { return nb::bytes{text.data(), text.size()}; };
  nb::list all;
  for (const auto& [path, text] : self)
    all.append(nb::make_tuple(as_bytes(path), text ? nb::object{as_bytes(*text)} : nb::none()));
  return all;
}

void unpickle_copies(io::file_copies* self, const nb::list& all) {
  io::file_copies made;
  for (const nb::handle pair : all) {
    const nb::object text = pair[1];
    made[to_string(pair[0])] = text.is_none() ? std::nullopt : std::optional{to_string(text)};
  }
  new (self) io::file_copies{std::move(made)};
}

}  // namespace

config to_config(nb::handle fields, bool of_policy, io::file_copies& copies) {
  config made;
  config_layers& layers = config_layers::edit(made);
  layers.copies = &copies;
  if (const nb::object text = nb::getattr(fields, "_toml", nb::none()); !text.is_none()) {
    const bool is_pyproject = nb::cast<bool>(fields.attr("_is_pyproject"));
    layers.file =
        settings::parse_toml(is_pyproject ? "pyproject.toml" : "urlward.toml", input{text}.utf8());
    layers.added_are_of_file = true;
    for (settings::value& section : layers.file->children) {
      if (section.key == "policy") section.children.clear();
    }
  }
  for (const setting_info* each : detail::keyword_settings(of_policy)) {
    const std::string keyword{each->keyword};
    if (layers.file)
      std::erase_if(layers.file->children,
                    [&](const auto& in_file) { return in_file.key == each->name; });
    // The restrictions that narrow a policy have only the fields that were given.
    if (!nb::hasattr(fields, keyword.c_str())) continue;
    if (const auto values = to_values(fields.attr(keyword.c_str()), each->type, keyword.c_str()))
      layers.add(each->name, *values, keyword);
  }
  for_each_item(nb::getattr(fields, "rules", nb::tuple{}), "rules", [&](nb::handle rule) {
    if (!nb::hasattr(rule, "pattern") || !nb::hasattr(rule, "severity"))
      nb::raise_type_error("rules takes a list of urlward.PatternRule");
    const auto field = [&](const char* name) { return input{rule.attr(name), name}; };
    layers.add_rule(field("name").utf8(), field("pattern").utf8(), field("message").utf8(),
                    field("severity").utf8());
  });
  return made;
}

void bind_settings(nb::module_& core) {
  nb::class_<io::file_copies>{core, "FileCopies"}
      .def(nb::init<>())
      // Without a state, pickle would not call `__setstate__`, so the list is wrapped.
      .def("__getstate__",
           [](const io::file_copies& self) { return nb::make_tuple(pickle_copies(self)); })
      .def("__setstate__", [](io::file_copies* self, const nb::tuple& state) {
        unpickle_copies(self, nb::list{state[0]});
      });
  core.def("_defaults", defaults, "of_policy"_a);
  core.def("_read_linter_file", read_linter_file, "path"_a.none());
  core.def("_read_policy_file", read_policy_file, "path"_a.none(), "only_restrictions"_a);
}

}  // namespace urlward::python
