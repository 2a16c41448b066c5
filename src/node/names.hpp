// Which of the library's settings Node has, and under which names.
#pragma once

#include <string>
#include <vector>

#include "config/loader.hpp"
#include "text/ascii.hpp"

namespace urlward::node {

/// Turns "allow-net" into "allowNet".
inline std::string camel_case(std::string_view name) {
  std::string out;
  bool starts_word = false;
  for (const char c : name) {
    if (c != '-')
      out += starts_word && text::lower_case.contains(c) ? static_cast<char>(c - 'a' + 'A') : c;
    starts_word = c == '-';
  }
  return out;
}

/// These are the flags of `check`, or else those of `lint` but for its exit status.
inline std::vector<const detail::setting_info*> settings_of(bool is_policy) {
  using detail::setting_group;
  std::vector<const detail::setting_info*> all = detail::all_settings();
  std::erase_if(all, [&](const detail::setting_info* each) {
    return each->help.empty() || each->type == detail::setting_type::choice ||
           (is_policy ? each->group < setting_group::names : each->group == setting_group::policy);
  });
  return all;
}

}  // namespace urlward::node
