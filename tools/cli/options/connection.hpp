// What `fetch` and `data update` need to know before they connect.
#pragma once

#include <urlward/fetch.hpp>

#include "options/settings.hpp"
#include "options/static_resolver.hpp"

namespace urlward::cli {

struct connection_options {
  config settings;
  std::optional<std::string> policy_file;
  std::vector<std::string> resolve_entries;
  std::optional<std::string> ca_file;
  std::optional<std::string> proxy;
  std::vector<std::string> no_proxy;

  void declare(command_line& line);

  /// Both throw `usage_error`.
  [[nodiscard]] policy make_policy() const {
    return config_loader{settings}.make_policy(policy_file);
  }
  [[nodiscard]] client_options for_client(const static_resolver& resolver) const;
};

}  // namespace urlward::cli
