#include "options/proxy.hpp"

#include "options/static_resolver.hpp"

namespace urlward::cli {

void proxy_options::declare(command_line& line) {
  line.number("--max-connections", server.max_connections, 1'000'000,
              "Serve at most this many connections at a time");
  line.seconds("--connect-timeout", server.connect_timeout,
               "Time limit for each DNS look-up and each connection");
  line.seconds("--idle-timeout", server.idle_timeout,
               "Close a connection that is silent for this long");
  static_resolver::declare(line, resolve_entries);
  declare_policy(line, settings, policy_file);
  declare_settings(line, settings, {setting_group::hsts, setting_group::lists});
}

}  // namespace urlward::cli
