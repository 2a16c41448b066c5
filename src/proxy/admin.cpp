#include "proxy/admin.hpp"

#include <boost/asio/write.hpp>

#include "text/ascii.hpp"

namespace urlward::proxy {
namespace {

/// With these limits, a monitor cannot take the descriptors that the clients need.
constexpr std::size_t most_monitors = 16;
constexpr std::chrono::seconds monitor_timeout{5};

std::string admin_response(const message_head& request, const shared_state& shared) {
  const std::string path = request.target.substr(0, request.target.find('?'));
  std::string_view status = "200 OK";
  std::string body = "ok\n";
  if (request.method != "GET" && request.method != "HEAD") {
    status = "405 Method Not Allowed\r\nAllow: GET, HEAD";
    body = "only GET and HEAD are served\n";
  } else if (path == "/metrics") {
    body = shared.counted.text();
  } else if (path != "/healthz") {
    status = "404 Not Found";
    body = "only /metrics and /healthz are served\n";
  } else if (shared.draining || shared.options.is_log_full()) {
    status = "503 Service Unavailable";
    body = shared.draining ? "the proxy is stopping\n" : "nothing is reading the proxy's log\n";
  }
  return text::concat("HTTP/1.1 ", status,
                      "\r\nContent-Type: text/plain; version=0.0.4\r\nConnection: close"
                      "\r\nContent-Length: ",
                      std::to_string(body.size()), "\r\n\r\n",
                      request.method == "HEAD" ? "" : body);
}

}  // namespace

asio::awaitable<void> serve_admin(tcp::socket client, shared_state& shared) {
  if (shared.monitors == most_monitors) co_return;
  ++shared.monitors;
  const auto monitor = std::make_shared<peer>(std::move(client));
  asio::steady_timer limit{monitor->socket.get_executor(), monitor_timeout};
  limit.async_wait([monitor](const error_code& /*failure*/) { monitor->close(); });
  head_reader reader{head_reader::kind::request};
  progress outcome = progress::need_more;
  error_code failure;
  while (outcome == progress::need_more && !failure) {
    const std::size_t size =
        co_await monitor->socket.async_read_some(monitor->received.prepare(4096), into(failure));
    monitor->received.commit(size);
    outcome = monitor->parse([&](std::string_view& input) { return reader.read(input); });
  }
  if (outcome == progress::done) {
    const std::string response = admin_response(reader.head(), shared);
    co_await asio::async_write(monitor->socket, asio::buffer(response), into(failure));
  }
  --shared.monitors;
}

}  // namespace urlward::proxy
