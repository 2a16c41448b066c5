// Holds a client's first bytes back until it is known which protocol and which site they ask for.
#include "policy/outline.hpp"
#include "proxy/connection.hpp"

namespace urlward::proxy {
namespace {

using namespace std::chrono_literals;
using namespace std::string_view_literals;

/// A few bytes of another protocol may look like the start of HTTP or TLS, and await an answer.
constexpr std::chrono::milliseconds patience_with_doubt = 1s;
constexpr std::size_t opening_read = std::size_t{16} << 10U;
/// All bytes are parsed anew after each read, so a client that drips must not cause many.
constexpr std::size_t eager_reads = 16;
constexpr std::string_view access_denied_alert = "\x15\3\3\0\2\2\x31"sv;

}  // namespace

bool connection::insists_on_tls(const policy& rules) {
  const detail::policy_outline outline = detail::outline_of(rules);
  return outline.https_only && !outline.report_only;
}

/// Returns false if the time was up first.
connection::flag connection::wait_for_bytes(std::chrono::milliseconds limit,
                                            bool also_from_server) {
  if (client_.unread() != 0) co_return true;
  const auto timer = std::make_shared<asio::steady_timer>(client_.socket.get_executor(), limit);
  // A wait that is left over reads nothing, and so does no harm.
  const auto wake = [timer](const error_code& /*failure*/) { timer->cancel(); };
  client_.socket.async_wait(tcp::socket::wait_read, wake);
  if (also_from_server) server_.socket.async_wait(tcp::socket::wait_read, wake);
  error_code cancelled;
  co_await timer->async_wait(into(cancelled));
  co_return cancelled && !has_timed_out_;
}

asio::awaitable<opening> connection::read_first_bytes(const request_check& check) {
  bool has_more = true;
  if (client_.buffered().empty()) has_more = co_await receive(client_, 2048);
  const clock::time_point start = clock::now();
  for (std::size_t reads = 0;; ++reads) {
    opening first = read_opening(client_.buffered());
    // A client that uses the proxy can send HTTP through a tunnel as it is.
    if (first.is_settled || !has_more || (first.spoken == protocol::http && dialed_.empty()))
      co_return first;
    const bool would_pass = !check.own_reply() && !check.check_opening(first);
    const auto left = std::chrono::ceil<std::chrono::milliseconds>(
        start + (would_pass ? patience_with_doubt : head_timeout) - clock::now());
    if (reads >= eager_reads) {
      asio::steady_timer rest{client_.socket.get_executor(), 10ms};
      co_await rest.async_wait(asio::use_awaitable);
    }
    has_more = left > 0ms;
    if (has_more) has_more = co_await wait_for_bytes(left, false);
    if (has_more) has_more = co_await receive(client_, opening_read);
  }
}

/// Breaks the connection off unless it passes.
connection::flag connection::passes_screening(const request_check& check, const opening& first) {
  if (has_left_without_a_word()) {
    if (!insists_on_tls(check.rules())) co_return true;
  } else {
    const std::optional<request_check> site = check.check_opening(first);
    if (site) log("TLS", site->target(), site->found(), std::nullopt);
    if (!site || !site->own_reply()) co_return true;
  }
  co_await break_off(first.spoken == protocol::tls);
  co_return false;
}

bool connection::has_left_without_a_word() {
  return client_.buffered().empty() &&
         (client_.has_ended_cleanly() || client_.is_broken() || !client_.socket.is_open());
}

asio::awaitable<void> connection::break_off(bool sends_tls_alert) {
  is_broken_off_ = true;
  if (sends_tls_alert) co_await send(client_, access_denied_alert);
  co_await deliver_and_cut();
}

}  // namespace urlward::proxy
