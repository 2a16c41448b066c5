// Accepts connections, and keeps their number and their time within the limits.
#include "proxy/server.hpp"

#include <sys/socket.h>

#include <algorithm>

#include <boost/asio/io_context.hpp>
#include <boost/asio/steady_timer.hpp>

#include "proxy/connection.hpp"
#include "text/usage_error.hpp"

namespace urlward::proxy {
namespace {

using namespace std::chrono_literals;

constexpr auto tick = 100ms;
/// At the limit, a transfer that has hardly moved for this long gives way to a new client.
constexpr auto stalled_after = 10s;

tcp::endpoint local_endpoint(int socket) {
  tcp::endpoint own;
  auto size = static_cast<socklen_t>(own.capacity());
  if (getsockname(socket, own.data(), &size) != 0)
    throw text::usage_error{"cannot listen: " + io::last_error()};
  return own;
}

}  // namespace

listener listen_on(const ip_address& address, std::uint16_t port) {
  const tcp::endpoint wanted = endpoint_of(address, port);
  io::descriptor made{socket(wanted.protocol().family(), SOCK_STREAM | SOCK_CLOEXEC, 0)};
  const int on = 1;
  if (made < 0 || setsockopt(made, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on) != 0 ||
      bind(made, wanted.data(), static_cast<socklen_t>(wanted.size())) != 0 ||
      listen(made, SOMAXCONN) != 0) {
    const std::string cause = io::last_error();
    throw text::usage_error{"cannot listen on " + name_of(wanted) + ": " + cause};
  }
  return adopt_listener(std::move(made));
}

listener adopt_listener(io::descriptor socket) {
  std::string name = name_of(local_endpoint(socket));
  return {std::move(socket), std::move(name)};
}

class server::state {
 public:
  state(io::descriptor listening, policy rules, server_options options)
      : shared{std::move(rules), std::move(options)} {
    acceptor.assign(local_endpoint(listening).protocol(), listening);
    static_cast<void>(listening.release());
    accept();
    keep_time();
  }

  // The event loop's handlers hold the connections, which use `shared`. The pool posts to the loop.
  shared_state shared;
  asio::io_context loop{1};
  resolver_pool resolvers;
  tcp::acceptor acceptor{loop};

 private:
  void accept() {
    is_accepting_ = true;
    acceptor.async_accept([this](const error_code& failure, tcp::socket client) {
      // Without a free descriptor it would fail again at once, so the next tick takes over.
      is_accepting_ = false;
      if (failure) return;
      if (shared.connections.size() < shared.options.max_connections || make_room()) {
        spawn(loop.get_executor(), connection::serve(std::make_shared<connection>(
                                       std::move(client), shared, resolvers)));
      } else {
        const reply busy{503, "connection_limit_reached", "too-many-connections"};
        error_code ignored;
        client.send(asio::buffer(serialize(busy, {}, false)), MSG_DONTWAIT, ignored);
      }
      if (!shared.is_draining) accept();
    });
  }

  /// Closes the connection that has waited longest for a request, or else the most stalled one.
  [[nodiscard]] bool make_room() const {
    connection* const idlest = std::ranges::min(shared.connections, {}, [](const connection* each) {
      return std::pair{!each->is_between_requests(), each->last_progress()};
    });
    if (!idlest->is_between_requests() && clock::now() < idlest->last_progress() + stalled_after)
      return false;
    idlest->close();
    return true;
  }

  void keep_time() {
    const clock::time_point now = clock::now();
    for (connection* const each : shared.connections) each->check_deadline(now);
    if (shared.is_draining && shared.connections.empty()) loop.stop();
    if (!shared.is_draining && !is_accepting_) accept();
    timer_.expires_after(tick);
    timer_.async_wait([this](const error_code& /*failure*/) { keep_time(); });
  }

  asio::steady_timer timer_{loop};
  bool is_accepting_ = false;
};

server::server(io::descriptor listening, policy rules, server_options options)
    : state_(std::make_unique<state>(std::move(listening), std::move(rules), std::move(options))) {}

server::~server() = default;

void server::run() { state_->loop.run(); }

void server::set_policy(policy rules) {
  asio::post(state_->loop, [this, rules = std::move(rules)] { state_->shared.rules = rules; });
}

void server::drain() {
  asio::post(state_->loop, [this] {
    state_->shared.is_draining = true;
    error_code ignored;
    state_->acceptor.close(ignored);
  });
}

void server::stop() { state_->loop.stop(); }

}  // namespace urlward::proxy
