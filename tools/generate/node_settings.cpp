// Writes the Node package's settings.ts, since a type checker cannot read the library's tables.
#include <iostream>

#include "node/names.hpp"
#include "rewrite/normalizer.hpp"
#include "text/split.hpp"

namespace {

using namespace urlward;
using detail::setting_type;

constexpr std::string_view list_type = "string | readonly string[]";

void write_field(std::string_view name, std::string_view type, std::string_view help) {
  if (!help.empty()) std::cout << "  /** " << help << ". */\n";
  std::cout << "  " << node::camel_case(name) << "?: " << type << ";\n";
}

std::string_view type_of(setting_type type) {
  if (type <= setting_type::on_by_default) return "boolean";
  if (type == setting_type::ports) return "number | string | readonly (number | string)[]";
  return type == setting_type::path ? "string" : list_type;
}

std::string type_of(const text::option& row) {
  if (std::holds_alternative<bool*>(row.value)) return "boolean";
  if (std::holds_alternative<std::optional<std::string>*>(row.value)) return "string";
  if (!std::holds_alternative<std::string*>(row.value)) return std::string{list_type};
  std::string words;
  for (const std::string_view word : text::split{row.value_name, '|'})
    words += text::concat(words.empty() ? "\"" : " | \"", word, "\"");
  return words;
}

void write_settings(std::string_view name, bool is_policy) {
  std::cout << "export interface " << name << " {\n";
  for (const detail::setting_info* each : node::settings_of(is_policy)) {
    const std::string_view when = each->type == setting_type::on_by_default ? "If false: " : "";
    write_field(each->name, type_of(each->type), text::concat(when, each->help));
  }
  std::cout << "}\n";
}

}  // namespace

int main() try {
  std::cout << "// The build writes this file from the library's tables.\n";
  write_settings("PolicySettings", true);
  write_settings("LinterSettings", false);
  std::cout << "export interface NormalizeOptions {\n";
  detail::normalizer_options normalizing;
  for (const text::option& row : normalizing.table())
    write_field(row.name(), type_of(row), row.help);
  std::cout << "}\n";
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
