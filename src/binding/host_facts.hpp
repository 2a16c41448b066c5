#pragma once

#include "binding/settings.hpp"

namespace urlward::binding {

/// The fields of a record of `urlward host`.
struct host_facts {
  host_kind kind;
  std::string ascii;
  std::string unicode;
  std::string display;
  std::optional<std::string> suffix;
  std::optional<std::string> registrable;
  bool idna2008;
  bool hsts;
  std::vector<finding> findings;
};

result<host_facts> describe_host(const linter_setup& with, std::string_view text);

}  // namespace urlward::binding
