// A forward proxy under a policy. All its connections are served by one thread. See docs/proxy.md.
#pragma once

#include <chrono>
#include <functional>
#include <memory>

#include <urlward/policy.hpp>

#include "io/descriptor.hpp"

namespace urlward::proxy {

/// Describes the decision on one request. It is valid only during the call that gets it.
struct event {
  /// This is the client's address and port.
  std::string_view client;
  /// Both are empty if they could not be read, and neither is safe to print.
  std::string_view method;
  std::string_view target;
  const verdict& made;
  /// This is the status of the proxy's own answer. It is absent if the request goes on.
  std::optional<int> status;
};

struct server_options {
  std::size_t max_connections = 4096;
  /// This limits each look-up and each attempt to connect.
  std::chrono::milliseconds connect_timeout = std::chrono::seconds{10};
  std::chrono::milliseconds idle_timeout = std::chrono::seconds{300};
  /// Returns addresses that take the place of a look-up, or null.
  std::function<const std::vector<ip_address>*(const mapped_host&, std::uint16_t)> fixed_addresses;
  /// This is called before anything is contacted. An exception from it ends `run`.
  std::function<void(const event&)> on_decision;
  /// While this is true, new requests get a 503, and no decision is made on them.
  std::function<bool()> is_log_full;
};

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
};

/// Throws `usage_error`.
listener listen_on(const ip_address& address, std::uint16_t port);
listener adopt_listener(io::descriptor socket);

class server {
 public:
  server(io::descriptor listening, policy rules, server_options options);
  server(const server&) = delete;
  server& operator=(const server&) = delete;
  ~server();

  /// Serves until `drain` has finished, or `stop` is called. Returns the number of transfers that
  /// were cut short. SIGPIPE must be blocked or ignored.
  std::size_t run();

  // Any thread may call these three.

  /// Later requests are checked by this policy. Open tunnels stay.
  void set_policy(policy rules);
  /// Accepts no more clients, and cuts what is left at `end`.
  void drain(drain_mode mode, std::optional<std::chrono::steady_clock::time_point> end);
  void stop();

 private:
  class state;
  std::unique_ptr<state> state_;
};

}  // namespace urlward::proxy
