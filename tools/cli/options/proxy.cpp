#include "options/proxy.hpp"

#include "options/static_resolver.hpp"

namespace urlward::cli {

void proxy_options::declare(command_line& line, user command) {
  using enum user;
  const std::vector<std::pair<user, option>> table{
      {proxy,
       {"--listen", "ADDRESS:PORT",
        "Listen here; port 0 takes a free one (default: 127.0.0.1:3128)", &listen}},
      {proxy,
       {"--drain-time", "SECONDS", "After SIGTERM, wait at most this long for transfers",
        &drain_time}},
      {run,
       {"--no-isolate", "", "Set only the proxy variables, which a program may ignore",
        &shares_network}},
      {run,
       {"--drain-time", "SECONDS", "Time limit for delivering what the program has sent",
        &drain_time}},
      {both,
       {"--max-connections", "N", "Serve at most this many connections at a time",
        option::number{&server.max_connections, 1, 1'000'000}}},
      {both,
       {"--connect-timeout", "SECONDS", "Time limit for each DNS look-up and each connection",
        &server.connect_timeout}},
      {both,
       {"--idle-timeout", "SECONDS", "Close a connection that is silent for this long",
        &server.idle_timeout}},
  };
  for (const auto& [wanted_by, row] : table) {
    if (wanted_by == both || wanted_by == command) line.add(row);
  }
  static_resolver::declare(line, resolve_entries);
  declare_policy(line, settings, policy_file);
  declare_settings(line, settings, {setting_group::hsts, setting_group::lists});
}

}  // namespace urlward::cli
