// Reads objects of settings by the library's tables.
#include "config/settings.hpp"

#include "node/addon.hpp"
#include "node/names.hpp"
#include "rewrite/normalizer.hpp"
#include "text/describe.hpp"

namespace urlward::node {
namespace {

/// Calls `take` with the index in `names` of each field that is given, and with its value.
template <class Take>
void for_each_field(Napi::Value fields, const std::vector<std::string>& names, const Take& take) {
  const Napi::Env env = fields.Env();
  // An array or a Map would pass for an object without any restriction.
  if (!fields.IsObject() || fields.As<Napi::Object>().Has(Napi::Symbol::WellKnown(env, "iterator")))
    throw Napi::TypeError::New(env, "the settings are an object, such as { allowPort: [8443] }");
  const auto object = fields.As<Napi::Object>();
  const Napi::Array keys = object.GetPropertyNames();
  for (std::uint32_t i = 0; i < keys.Length(); ++i) {
    const std::string key = keys.Get(i).ToString();
    const auto found = std::ranges::find(names, key);
    // A restriction with a slip in its name must not be passed over.
    if (found == names.end()) {
      throw Napi::TypeError::New(
          env, text::concat("there is no setting ", text::quote(key), "; the nearest is ",
                            text::nearest(key, {names.begin(), names.end()})));
    }
    if (const Napi::Value value = object.Get(key); !value.IsUndefined())
      take(static_cast<std::size_t>(found - names.begin()), value);
  }
}

bool to_switch(Napi::Value value, const std::string& name) {
  if (!value.IsBoolean()) throw Napi::TypeError::New(value.Env(), name + " takes true or false");
  return value.As<Napi::Boolean>();
}

}  // namespace

config to_config(Napi::Value file, Napi::Value fields, bool is_policy) {
  const std::optional<std::string> path = to_optional_text(file, "a path");
  config made = path ? text::or_throw(config::from_file(*path)) : config{};
  const std::vector<const detail::setting_info*> table = settings_of(is_policy);
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const detail::setting_info* each : table) names.push_back(camel_case(each->name));
  for_each_field(fields, names, [&](std::size_t row, Napi::Value value) {
    const std::string& name = names[row];
    std::vector<std::string> values;
    if (table[row]->type <= detail::setting_type::on_by_default) {
      values = {to_switch(value, name) ? "true" : "false"};
    } else if (table[row]->type == detail::setting_type::path) {
      values = {to_text(value, name)};
    } else {
      values = to_texts(value, name);
    }
    detail::config_layers::edit(made).add(table[row]->name, values, name);
  });
  return made;
}

std::vector<std::string> to_normalizer_flags(Napi::Value fields) {
  detail::normalizer_options defaults;
  const std::vector<text::option> table = defaults.table();
  std::vector<std::string> names;
  names.reserve(table.size());
  for (const text::option& each : table) names.push_back(camel_case(each.name()));
  std::vector<std::string> flags;
  for_each_field(fields, names, [&](std::size_t row, Napi::Value value) {
    if (!std::holds_alternative<bool*>(table[row].value)) {
      for (const std::string& each : to_texts(value, names[row]))
        flags.push_back(text::concat(table[row].name(), "=", each));
    } else if (to_switch(value, names[row])) {
      flags.emplace_back(table[row].name());
    }
  });
  return flags;
}

}  // namespace urlward::node
