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
       {"--admin-listen", "ADDRESS:PORT", "Serve /metrics and /healthz here", &admin_listen}},
      {proxy,
       {"--check", "", "Read the settings and the lists, report their faults, and exit",
        &only_checks}},
      {proxy,
       {"--drain-time", "SECONDS", "After SIGTERM, wait at most this long for transfers",
        &drain_time}},
      {run,
       {"--log", "FILE", "Append a JSON line for each decision and each connection's end",
        &log_file}},
      {run,
       {"--learn", "FILE", "Write the hosts that were contacted, as a list for --only-list",
        &learn_file}},
      {run,
       {"--fail-on-refusal", "", "Exit with 1 after a refusal, even if the program succeeds",
        &fails_on_refusal}},
      {run,
       {"--allow-socket", "PATH", "Leave this Unix socket open, or all in this folder",
        &open_sockets}},
      {run,
       {"--no-isolate", "", "Set only the proxy variables, which a program may ignore",
        &shares_network}},
      {run,
       {"--drain-time", "SECONDS", "Time limit for delivering what the program has sent",
        &drain_time}},
      {both,
       {"--proxy", "URL", "Connect through http://host:port or socks5://host:port", &upstream}},
      {both,
       {"--noproxy", "HOST,...", "Reach these hosts and their subdomains without that proxy",
        &no_proxy}},
      {both,
       {"--proxy-resolves", "", "Leave look-ups to that proxy; this needs a list of allowed hosts",
        &server.upstream_resolves}},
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

void proxy_options::settle() {
  std::vector<std::string> exceptions;
  for (const std::string& list : no_proxy)
    std::ranges::copy(split_commas(list), std::back_inserter(exceptions));
  try {
    if (upstream && !upstream->empty())
      server.upstream = fetch::proxy::parse(*upstream, exceptions);
  } catch (const std::invalid_argument& fault) {
    throw usage_error{fault.what()};
  }
  if (server.upstream_resolves && !server.upstream)
    throw usage_error{"--proxy-resolves needs --proxy"};
  if (shares_network && !open_sockets.empty())
    throw usage_error{"--no-isolate closes no socket, so it takes no --allow-socket"};
}

proxy::service_rules proxy_options::make_service(user command, std::string& warnings) const {
  const config_loader loader{settings};
  proxy::service_rules made = command == user::proxy
                                  ? loader.make_service(policy_file, proxy::require_password_hash)
                                  : proxy::service_rules{loader.make_policy(policy_file)};
  const std::string_view common = made.rules.warnings();
  warnings += common;
  for (const detail::client_entry& each : made.clients)
    warnings += each.rules.warnings().substr(common.size());
  warnings += proxy::check_service(made, server);
  return made;
}

}  // namespace urlward::cli
