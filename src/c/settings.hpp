// Turns the C API's option structs into a `config`.
#pragma once

#include "c/boundary.hpp"
#include "config/settings.hpp"
#include "text/describe.hpp"

namespace urlward::c {

/// Every setting can come through `settings`, and the common ones have a member too.
class config_builder {
 public:
  template <class Options>
  explicit config_builder(const Options& options) {
    if (const auto path = read_optional(options.config_file))
      built = text::or_throw(config::from_file(*path));
    if (const auto path = read_optional(options.data_dir)) built.add("data-dir", *path);
    if (const auto path = read_optional(options.hsts_file)) built.add("hsts", *path);
    for (const std::string_view pair : read_list(options.settings)) {
      const std::size_t equals = pair.find('=');
      const bool has_value = equals != std::string_view::npos;
      if (!has_value && needs_value(pair))
        throw text::usage_error{text::quote(pair) +
                                " needs a value; a setting is written name=value"};
      built.add(pair.substr(0, equals), has_value ? pair.substr(equals + 1) : "true");
    }
  }

  /// A null list is not given. `member` names it in errors.
  void add(std::string_view name, std::string_view member, const urlward_texts* list) {
    if (list != nullptr) detail::config_layers::edit(built).add(name, read_list(*list), member);
  }

  config built;

 private:
  static bool needs_value(std::string_view name) {
    return std::ranges::any_of(detail::all_settings(), [&](const detail::setting_info* each) {
      return each->name == name && each->type > detail::setting_type::on_by_default;
    });
  }
};

}  // namespace urlward::c
