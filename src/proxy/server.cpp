// Accepts connections, and keeps their number and their time within the limits.
#include "proxy/server.hpp"

#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <ranges>

#include <boost/asio/posix/stream_descriptor.hpp>

#include "proxy/connection.hpp"
#include "text/usage_error.hpp"

namespace urlward::proxy {
namespace {

using namespace std::chrono_literals;

constexpr auto tick = 100ms;
/// Whoever ran a program is waiting for this.
constexpr auto tick_after_exit = 2ms;
/// At the limit, a transfer that has hardly moved for this long gives way to a new client.
constexpr auto stalled_after = 10s;

tcp::endpoint local_endpoint(int socket) {
  tcp::endpoint own;
  auto size = static_cast<socklen_t>(own.capacity());
  if (getsockname(socket, own.data(), &size) != 0)
    throw text::usage_error{"cannot listen: " + io::last_error()};
  return own;
}

/// Accepted sockets inherit this. The probes find a client that has vanished without a word.
void probe_silent_clients(int listening) {
  for (const auto& [level, name, value] : {std::array<int, 3>{SOL_SOCKET, SO_KEEPALIVE, 1},
                                           {IPPROTO_TCP, TCP_KEEPIDLE, 15},
                                           {IPPROTO_TCP, TCP_KEEPINTVL, 15}})
    setsockopt(listening, level, name, &value, sizeof value);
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
    probe_silent_clients(listening);
    acceptor_.assign(local_endpoint(listening).protocol(), listening);
    static_cast<void>(listening.release());
    shared.answers->loop = &loop;
    accept();
    watch_hang_ups();
    keep_time();
  }
  state(const state&) = delete;
  state& operator=(const state&) = delete;
  ~state() {
    const std::scoped_lock held{shared.answers->lock};
    shared.answers->loop = nullptr;
  }

  std::size_t run() {
    loop.run();
    std::size_t lost = shared.draining == drain_mode::requests ? shared.silent_losses : 0;
    for (connection* const each : snapshot()) {
      if (each->is_unfinished()) ++lost;
      each->cut();
    }
    return lost;
  }

  void drain(drain_mode mode, std::optional<clock::time_point> end) {
    shared.draining = mode;
    end_ = end.value_or(end_);
    // A client that the kernel has accepted may have sent its request already.
    error_code failure;
    for (acceptor_.non_blocking(true, failure); !failure;) {
      tcp::socket client = acceptor_.accept(failure);
      if (!failure) admit(std::move(client));
    }
    acceptor_.close(failure);
    timer_.cancel();
  }

  // The event loop's handlers hold the connections, which use `shared`.
  shared_state shared;
  asio::io_context loop{1};

 private:
  void accept() {
    is_accepting_ = true;
    acceptor_.async_accept([this](const error_code& failure, tcp::socket client) {
      // Without a free descriptor it would fail again at once, so the next tick takes over.
      is_accepting_ = false;
      if (failure) return;
      admit(std::move(client));
      if (!shared.draining) accept();
    });
  }

  void admit(tcp::socket client) {
    if (shared.connections.size() >= shared.options.max_connections && !make_room()) {
      const reply busy{503, "connection_limit_reached", "too-many-connections"};
      error_code ignored;
      client.send(asio::buffer(serialize(busy, {}, false)), MSG_DONTWAIT, ignored);
      return;
    }
    const int socket = client.native_handle();
    auto made = std::make_shared<connection>(std::move(client), shared);
    // Closing the socket takes it out of the set, so the pointer cannot dangle.
    epoll_event wanted{EPOLLRDHUP | EPOLLET, {.ptr = made.get()}};
    epoll_ctl(hang_ups_.native_handle(), EPOLL_CTL_ADD, socket, &wanted);
    spawn(loop.get_executor(), connection::serve(std::move(made)));
  }

  /// Asio tells of a hang-up only to a reader, and a read beside each wait would slow every
  /// request.
  void watch_hang_ups() {
    hang_ups_.async_wait(asio::posix::stream_descriptor::wait_read,
                         [this](const error_code& /*failure*/) {
                           report_hang_ups();
                           watch_hang_ups();
                         });
  }

  void report_hang_ups() {
    std::array<epoll_event, 64> events{};
    for (int count = events.size(); count == events.size();) {
      count = epoll_wait(hang_ups_.native_handle(), events.data(), events.size(), 0);
      for (const epoll_event& each : events | std::views::take(std::max(count, 0)))
        static_cast<connection*>(each.data.ptr)->notice_hang_up((each.events & EPOLLERR) != 0);
    }
  }

  /// Closes a connection whose client seems gone, or else the one that has waited longest for a
  /// request, or else the most stalled one.
  [[nodiscard]] bool make_room() {
    report_hang_ups();
    if (shared.connections.size() < shared.options.max_connections) return true;
    const auto left = std::ranges::find_if(shared.connections, &connection::may_have_left);
    if (left != shared.connections.end()) {
      (*left)->cut();
      return true;
    }
    connection* const idlest = std::ranges::min(shared.connections, {}, [](const connection* each) {
      return std::pair{!each->is_between_requests(), each->last_progress()};
    });
    if (!idlest->is_between_requests() && clock::now() < idlest->last_progress() + stalled_after)
      return false;
    idlest->cut();
    return true;
  }

  /// A connection leaves the set when it closes.
  [[nodiscard]] std::vector<connection*> snapshot() const {
    return {shared.connections.begin(), shared.connections.end()};
  }

  void keep_time() {
    const clock::time_point now = clock::now();
    for (connection* const each : snapshot()) each->check(now);
    if (shared.draining && (shared.connections.empty() || now >= end_)) loop.stop();
    if (!shared.draining && !is_accepting_) accept();
    timer_.expires_after(shared.draining == drain_mode::requests ? tick_after_exit : tick);
    timer_.async_wait([this](const error_code& /*failure*/) { keep_time(); });
  }

  tcp::acceptor acceptor_{loop};
  asio::posix::stream_descriptor hang_ups_{loop, epoll_create1(EPOLL_CLOEXEC)};
  asio::steady_timer timer_{loop};
  clock::time_point end_ = clock::time_point::max();
  bool is_accepting_ = false;
};

server::server(io::descriptor listening, policy rules, server_options options)
    : state_(std::make_unique<state>(std::move(listening), std::move(rules), std::move(options))) {}

server::~server() = default;

std::size_t server::run() { return state_->run(); }

void server::set_policy(policy rules) {
  asio::post(state_->loop, [this, rules = std::move(rules)] { state_->shared.rules = rules; });
}

void server::drain(drain_mode mode, std::optional<clock::time_point> end) {
  asio::post(state_->loop, [this, mode, end] { state_->drain(mode, end); });
}

void server::stop() { state_->loop.stop(); }

}  // namespace urlward::proxy
