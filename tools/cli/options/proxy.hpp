// What `proxy` and `run` need to know before they serve.
#pragma once

#include "options/settings.hpp"
#include "proxy/server.hpp"

namespace urlward::cli {

struct proxy_options {
  config settings;
  std::optional<std::string> policy_file;
  std::vector<std::string> resolve_entries;
  proxy::server_options server;
  std::optional<std::string> listen;
  /// For 0 there is no limit.
  std::chrono::milliseconds drain_time{};
  bool shares_network = false;

  enum class user : std::uint8_t { proxy, run, both };
  void declare(command_line& line, user command);

  /// Reads every file anew. Throws `usage_error`.
  [[nodiscard]] policy make_policy() const {
    return config_loader{settings}.make_policy(policy_file);
  }
};

}  // namespace urlward::cli
