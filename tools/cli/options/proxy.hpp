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
  std::optional<std::string> upstream;
  std::vector<std::string> no_proxy;
  /// For 0 there is no limit.
  std::chrono::milliseconds drain_time{};

  // These are for `proxy` alone.
  std::optional<std::string> listen;
  std::optional<std::string> admin_listen;
  bool only_checks = false;

  // These are for `run` alone.
  bool shares_network = false;
  std::vector<std::string> open_sockets;
  std::optional<std::string> log_file;
  std::optional<std::string> learn_file;
  bool fails_on_refusal = false;

  enum class user : std::uint8_t { proxy, run, both };
  void declare(command_line& line, user command);

  /// Call this once the command line is parsed. Throws `usage_error`.
  void settle();

  /// Reads every file anew, and appends to `warnings`. Only `proxy` has clients. Throws
  /// `usage_error`.
  [[nodiscard]] proxy::service_rules make_service(user command, std::string& warnings) const;
};

}  // namespace urlward::cli
