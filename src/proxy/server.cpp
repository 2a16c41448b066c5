// Accepts connections, and keeps their number and their time within the limits.
#include "proxy/server.hpp"

#include <netinet/tcp.h>
#include <sys/epoll.h>
#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <list>
#include <ranges>

#include <boost/asio/posix/stream_descriptor.hpp>

#include "policy/outline.hpp"
#include "proxy/admin.hpp"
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
  const tcp::endpoint own = local_endpoint(made);
  return {std::move(made), name_of(own), own.port()};
}

std::string check_service(const service_rules& service, const server_options& options) {
  if (!options.upstream_resolves) return "";
  bool denies_networks = false;
  const auto require_list = [&](const policy& rules, const std::string& whose) {
    const detail::policy_outline outline = detail::outline_of(rules);
    denies_networks = denies_networks || outline.denies_networks;
    if (outline.lists_hosts && !outline.report_only) return;
    throw text::usage_error{"--proxy-resolves leaves addresses unchecked, so " + whose +
                            " needs only-host, only-list or only-url, and no report-only"};
  };
  if (service.clients.empty()) require_list(service.rules, "the policy");
  for (const client_entry& each : service.clients)
    require_list(each.rules, "the client " + each.name);
  return denies_networks
             ? "with --proxy-resolves, a denied network stops no name that leads there\n"
             : "";
}

class server::state {
 public:
  state(server_sockets sockets, service_rules service, server_options options)
      : shared{service.rules, std::move(options)} {
    set_rules(std::move(service));
    shared.answers->loop = &loop;
    // The sockets for an intercepted program are not in the network that the proxy connects in.
    const bool is_in_own_network = sockets.intercepted_ipv4 < 0;
    open_entrance(sockets.proxy, entry::proxy, is_in_own_network);
    open_entrance(sockets.admin, entry::admin, true);
    open_entrance(sockets.intercepted_ipv4, entry::intercepted, false);
    open_entrance(sockets.intercepted_ipv6, entry::intercepted, false);
    shared.by_name = {true, shared.by_address.own_listeners};
    if (sockets.name_server >= 0)
      spawn(loop.get_executor(),
            serve_names({loop, asio::ip::udp::v4(), sockets.name_server.release()}, shared.names));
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
    for (entrance& each : entrances_) {
      if (each.kind == entry::admin) continue;
      error_code failure;
      for (each.acceptor.non_blocking(true, failure); !failure;) {
        tcp::socket client = each.acceptor.accept(failure);
        if (!failure) admit(std::move(client), each.kind);
      }
      each.acceptor.close(failure);
    }
    timer_.cancel();
  }

  void set_rules(service_rules service) {
    shared.rules = service.rules;
    for (const client_entry& each : service.clients) shared.counted.clients[each.name];
    shared.counted.clients[""];
    shared.clients = std::make_shared<client_directory>(std::move(service.clients));
  }

  // The event loop's handlers hold the connections, which use `shared`.
  shared_state shared;
  asio::io_context loop{1};

 private:
  enum class entry : std::uint8_t { proxy, intercepted, admin };
  struct entrance {
    tcp::acceptor acceptor;
    entry kind;
    bool is_accepting = false;
  };

  void open_entrance(io::descriptor& listening, entry kind, bool could_be_reached) {
    if (listening < 0) return;
    probe_silent_clients(listening);
    const tcp::endpoint own = local_endpoint(listening);
    entrances_.push_back({{loop, own.protocol(), listening.release()}, kind});
    if (could_be_reached) shared.by_address.own_listeners.push_back({address_of(own), own.port()});
  }

  void accept(entrance& at) {
    if (at.is_accepting || !at.acceptor.is_open()) return;
    at.is_accepting = true;
    at.acceptor.async_accept([this, &at](const error_code& failure, tcp::socket client) {
      // Without a free descriptor it would fail again at once, so the next tick takes over.
      at.is_accepting = false;
      if (failure) return;
      admit(std::move(client), at.kind);
      accept(at);
    });
  }

  void admit(tcp::socket client, entry kind) {
    if (kind == entry::admin) {
      spawn(loop.get_executor(), serve_admin(std::move(client), shared));
      return;
    }
    if (shared.connections.size() >= shared.options.max_connections && !make_room()) {
      ++shared.counted.turned_away;
      error_code ignored;
      if (kind == entry::proxy)
        client.send(asio::buffer(serialize(too_many_connections(), {}, false)), MSG_DONTWAIT,
                    ignored);
      return;
    }
    const int socket = client.native_handle();
    auto made = std::make_shared<connection>(std::move(client), shared, kind == entry::intercepted);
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
    for (entrance& each : entrances_) accept(each);
    timer_.expires_after(shared.draining == drain_mode::requests ? tick_after_exit : tick);
    timer_.async_wait([this](const error_code& /*failure*/) { keep_time(); });
  }

  std::list<entrance> entrances_;
  asio::posix::stream_descriptor hang_ups_{loop, epoll_create1(EPOLL_CLOEXEC)};
  asio::steady_timer timer_{loop};
  clock::time_point end_ = clock::time_point::max();
};

server::server(server_sockets sockets, service_rules service, server_options options)
    : state_(std::make_unique<state>(std::move(sockets), std::move(service), std::move(options))) {}

server::~server() = default;

std::size_t server::run() { return state_->run(); }

void server::reload(std::optional<service_rules> service) {
  asio::post(state_->loop, [this, service = std::move(service)] {
    state_->shared.counted.has_reload_failed = !service;
    if (!service) return;
    ++state_->shared.counted.reloads;
    state_->set_rules(*service);
  });
}

void server::drain(drain_mode mode, std::optional<clock::time_point> end) {
  asio::post(state_->loop, [this, mode, end] { state_->drain(mode, end); });
}

void server::stop() { state_->loop.stop(); }

}  // namespace urlward::proxy
