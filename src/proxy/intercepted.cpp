// Serves a program that knows no proxy. Its connection tells the server, and its first bytes the
// protocol.
#include "proxy/connection.hpp"
#include "text/ascii.hpp"

namespace urlward::proxy {
namespace {

using namespace std::chrono_literals;

/// A client that is silent for this long may be waiting for its server's greeting.
constexpr std::chrono::milliseconds greeting_delay = 10ms;
/// A refused client gets this long to show that it speaks HTTP or TLS, which can carry the reason.
constexpr std::chrono::milliseconds refusal_delay = 500ms;

}  // namespace

asio::awaitable<void> serve_names(asio::ip::udp::socket socket, stand_ins& names) {
  std::array<char, 512> query{};
  for (error_code failure; failure != asio::error::operation_aborted;) {
    asio::ip::udp::endpoint sender;
    const std::size_t size =
        co_await socket.async_receive_from(asio::buffer(query), sender, into(failure));
    const std::string response = names.answer({query.data(), size});
    if (!response.empty())
      co_await socket.async_send_to(asio::buffer(response), sender, into(failure));
  }
}

std::string connection::dialed_server() const {
  error_code gone;
  const tcp::endpoint meant = client_.socket.local_endpoint(gone);
  const std::string port = ':' + std::to_string(meant.port());
  const ip_address address = address_of(meant);
  if (const std::string* const name = shared_.names.name_for(address)) return *name + port;
  if (!text::is_listed(address.text(), " 127.0.0.1 ::1 ")) return name_of(meant);
  // Programs resolve this name by themselves, and the policy may allow either it or its address.
  const auto could_pass = [&](const std::string& server) {
    request_check check = request_check::of_tunnel(server, shared_.rules, shared_.by_address);
    if (check.needs_addresses()) check.finish(std::vector{address});
    return !check.own_reply() || check.objects_only_to_tunnel();
  };
  return !could_pass(name_of(meant)) && could_pass("localhost" + port) ? "localhost" + port
                                                                       : name_of(meant);
}

/// Returns true if the client speaks plain HTTP, whose requests are checked one by one.
connection::flag connection::meet_intercepted() {
  phase_ = phase::forwarding;
  set_deadline(shared_.options.idle_timeout);
  request_check check = request_check::of_tunnel(dialed_, shared_.rules, setting_for(dialed_));
  const bool has_spoken = co_await await_first_word(check);
  if (is_broken_off_) co_return false;
  if (!has_spoken && is_connected_) {
    co_await tunnel(&check);
    co_return false;
  }
  opening first;
  if (has_spoken) first = co_await read_first_bytes(check);
  awaits_first_check_ = false;
  if (first.spoken == protocol::http && first.is_settled) co_return true;
  // Browsers open connections that they never use.
  if (has_left_without_a_word() && check.objects_only_to_tunnel()) co_return false;

  has_body_ = first.spoken != protocol::tls && !client_.buffered().empty();
  bool goes_on = is_connected_;
  if (!goes_on) goes_on = co_await judge_intercepted(check, first);
  if (goes_on) goes_on = co_await passes_screening(check, first);
  if (goes_on && !is_connected_) goes_on = co_await connect_intercepted(check);
  if (goes_on) co_await tunnel(nullptr);
  co_return false;
}

/// Connects for a silent client, if any protocol may go there. Returns whether the client has
/// spoken or ended before its server did.
connection::flag connection::await_first_word(request_check& check) {
  const bool has_spoken = co_await wait_for_bytes(greeting_delay, false);
  if (has_spoken) co_return true;
  if (check.objects_only_to_tunnel() || (!check.own_reply() && insists_on_tls(check.rules()))) {
    awaits_first_check_ = false;
    co_return co_await wait_for_bytes(head_timeout, false);
  }
  if (check.needs_addresses()) co_await resolve(check);
  if (check.own_reply()) co_return co_await wait_for_bytes(refusal_delay, false);
  const opening silence;
  bool goes_on = co_await judge_intercepted(check, silence);
  if (goes_on) goes_on = co_await connect_intercepted(check);
  if (!goes_on) co_return false;
  is_server_unused_ = true;
  if (server_.buffered().empty()) co_await wait_for_bytes(shared_.options.idle_timeout, true);
  co_return client_.unread() != 0;
}

/// Finishes the check and logs it. Breaks the connection off unless it passes.
connection::flag connection::judge_intercepted(request_check& check, const opening& first) {
  awaits_first_check_ = true;
  if (check.needs_addresses()) co_await resolve(check);
  awaits_first_check_ = false;
  const bool is_heard = !is_log_full();
  if (is_heard) log("CONNECT", check.target(), check.found(), std::nullopt);
  if (is_heard && !check.own_reply()) co_return true;
  co_await break_off(first.spoken == protocol::tls && outcome_ == "refused");
  co_return false;
}

connection::flag connection::connect_intercepted(const request_check& check) {
  const std::optional<reply> failure = co_await connect(check);
  if (failure) co_await break_off(false);
  co_return !failure;
}

}  // namespace urlward::proxy
