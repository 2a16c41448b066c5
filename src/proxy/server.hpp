// A forward proxy under a policy. All its connections are served by one thread. See docs/proxy.md.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include <urlward/policy.hpp>

#include "config/loader.hpp"
#include "fetch/proxy.hpp"
#include "io/descriptor.hpp"

namespace urlward::proxy {

using detail::service_rules;

struct client_identity {
  /// This counts the connections from 1.
  std::uint64_t connection = 0;
  /// This is the client's address and port.
  std::string endpoint{};
  /// This is the name of its [[client]], or empty.
  std::string name{};
};

/// Describes the decision on one request. It is valid only during the call that gets it.
struct event {
  const client_identity& client;
  /// Both are empty if they could not be read, and neither is safe to print.
  std::string_view method;
  std::string_view target;
  const verdict& made;
  /// This is the status of the proxy's own answer. It is absent if the request goes on.
  std::optional<int> status;
};

/// Describes the end of a connection on which a decision was made.
struct ending {
  const client_identity& client;
  /// This is a word such as "closed" or "timed-out".
  std::string_view how;
  /// This says why the server could not be reached, or is empty.
  std::string_view cause;
  std::uint64_t bytes_to_server;
  std::uint64_t bytes_to_client;
  std::chrono::milliseconds duration;
};

struct server_options {
  std::size_t max_connections = 4096;
  /// This limits each look-up and each attempt to connect.
  std::chrono::milliseconds connect_timeout = std::chrono::seconds{10};
  std::chrono::milliseconds idle_timeout = std::chrono::seconds{300};
  std::optional<fetch::proxy> upstream;
  /// The upstream proxy is given names, which are not looked up here.
  bool upstream_resolves = false;
  /// Returns addresses that take the place of a look-up, or null.
  std::function<const std::vector<ip_address>*(const mapped_host&, std::uint16_t)> fixed_addresses;
  /// This is called before anything is contacted. An exception from it ends `run`.
  std::function<void(const event&)> on_decision;
  std::function<void(const ending&)> on_ending;
  /// If set, this is told when a server cannot be reached, since its client may see only a reset.
  std::function<void(std::string_view server, std::string_view cause)> on_unreachable;
  /// While this is true, new requests get a 503, and no decision is made on them.
  std::function<bool()> is_log_full;
};

/// Throws std::invalid_argument unless passwords can be checked against this.
void require_password_hash(const std::string& hash);

/// Throws `usage_error` if the rules would not be safe with these options. Returns warnings, with a
/// line feed after each.
std::string check_service(const service_rules& service, const server_options& options);

/// Says what a server waits for before it ends.
enum class drain_mode : std::uint8_t {
  /// The transfers that are under way finish.
  transfers,
  /// The clients have exited. What they have sent is delivered, and the answers are dropped.
  requests,
};

struct listener {
  io::descriptor socket;
  /// This is like "127.0.0.1:3128", with the port that the system chose for port 0.
  std::string name;
  std::uint16_t port;
};

/// Throws `usage_error`.
listener listen_on(const ip_address& address, std::uint16_t port);

/// What a server listens on. Any of these may be absent.
struct server_sockets {
  io::descriptor proxy{};
  io::descriptor admin{};
  /// The connections on these two were meant for the address that they were accepted at.
  io::descriptor intercepted_ipv4{};
  io::descriptor intercepted_ipv6{};
  /// This UDP socket gets the DNS queries of the intercepted clients.
  io::descriptor name_server{};
};

class server {
 public:
  server(server_sockets sockets, service_rules service, server_options options);
  server(const server&) = delete;
  server& operator=(const server&) = delete;
  ~server();

  /// Serves until `drain` has finished, or `stop` is called. Returns the number of transfers that
  /// were cut short. SIGPIPE must be blocked or ignored.
  std::size_t run();

  // Any thread may call these three.

  /// Later requests are checked by these rules, and open tunnels stay. Without any, the failure to
  /// read them is counted.
  void reload(std::optional<service_rules> service);
  /// Accepts no more clients, and cuts what is left at `end`.
  void drain(drain_mode mode, std::optional<std::chrono::steady_clock::time_point> end);
  void stop();

 private:
  class state;
  std::unique_ptr<state> state_;
};

}  // namespace urlward::proxy
