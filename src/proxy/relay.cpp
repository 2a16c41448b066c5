// Passes an allowed request on, and its response back.
#include <algorithm>

#include "proxy/connection.hpp"

namespace urlward::proxy {
namespace {

using progress = message_reader::progress;

constexpr std::size_t first_read = 4096;
constexpr std::size_t body_read = std::size_t{64} << 10U;

reply bad_response(std::string_view error, std::string explanation) {
  return {502, error, "transfer-failed", std::move(explanation)};
}

}  // namespace

/// A server may close an idle connection at any moment, so only a request that can be sent again
/// takes that risk.
bool connection::can_reuse_server(const message_head& request, const request_check& check) const {
  return server_address_ && std::ranges::count(check.found().addresses, *server_address_) != 0 &&
         check.port() == server_port_ && check.host().ascii() == server_host_ &&
         !request.has_body && (request.method == "GET" || request.method == "HEAD");
}

connection::flag connection::forward(std::shared_ptr<upload> request, const request_check& check) {
  const message_head& head = request->reader.head();
  request->out = check.forwarded_head();
  request->is_read = !head.has_body;
  std::optional<reply> failure;
  for (bool reuses = can_reuse_server(head, check);; reuses = false) {
    if (!reuses) {
      failure = co_await connect(check);
      if (failure) break;
    }
    if (head.has_body) {
      spawn(client_.socket.get_executor(), send_body(shared_from_this(), request));
    } else {
      request->is_sent = co_await send(server_, request->out);
    }
    const bool goes_on = co_await relay_response(*request, failure);
    if (!failure) co_return goes_on;
    if (!reuses || failure->error != "connection_terminated") break;
  }
  close_server();
  if (!request->reader.fault().empty())
    failure = {400, "http_request_error", "invalid-request", request->reader.fault()};
  co_return co_await answer(failure.value(), head, !head.has_body);
}

/// This runs beside the response, since a server may answer before it has read the body, or wait
/// with "100 Continue" for the client.
asio::awaitable<void> connection::send_body(std::shared_ptr<connection> self,
                                            std::shared_ptr<upload> request) {
  const message_head& head = request->reader.head();
  while (self->phase_ == phase::forwarding) {
    const progress outcome = self->client_.parse([&](std::string_view& input) {
      return request->reader.read_body(input, request->out, is_sent_as_chunks(head, head));
    });
    if (outcome == progress::malformed) break;
    request->is_read = outcome == progress::done;
    const bool is_sent = co_await self->send(self->server_, request->out);
    request->is_sent = is_sent && request->is_read;
    // A server that stopped reading may still have answered.
    if (!is_sent || request->is_read || self->phase_ != phase::forwarding) co_return;
    request->out.clear();
    const bool has_more = co_await self->receive(self->client_, body_read);
    if (!has_more) break;
  }
  // The server must not take a part of the body for the whole.
  error_code ignored;
  self->server_.socket.close(ignored);
}

/// Returns the answer to give if no good head arrives.
asio::awaitable<std::optional<reply>> connection::read_response_head(message_reader& reader) {
  const auto read = [&](std::string_view& input) { return reader.read_head(input); };
  progress outcome = server_.parse(read);
  for (; outcome == progress::need_more; outcome = server_.parse(read)) {
    const bool has_more = co_await receive(server_, first_read);
    if (has_more) continue;
    if (!has_timed_out_)
      co_return bad_response("connection_terminated", "the server closed the connection");
    const reply own{504, "connection_read_timeout", "timed-out", "the server does not answer"};
    co_return own;
  }
  if (outcome == progress::too_large)
    co_return bad_response("http_response_header_section_size", "the response's head is too large");
  // No request asks for an upgrade, so no server may switch protocols.
  if (outcome == progress::malformed || reader.head().status < 100 || reader.head().status == 101)
    co_return bad_response("http_protocol_error", "the response is malformed or ambiguous");
  co_return std::nullopt;
}

/// Sets `failure` if nothing of a final response was sent, so that the proxy can still answer.
connection::flag connection::relay_response(upload& request, std::optional<reply>& failure) {
  const message_head& asked = request.reader.head();
  const auto expected = asked.method == "HEAD" ? message_reader::kind::response_to_head
                                               : message_reader::kind::response;
  message_reader reader{expected};
  for (;;) {
    failure = co_await read_response_head(reader);
    if (failure) co_return false;
    if (reader.head().status >= 200) break;
    const std::string interim =
        asked.is_http11 ? forwarded_response(reader.head(), asked, true) : "";
    const bool is_sent = co_await send(client_, interim);
    if (!is_sent) co_return false;
    reader = message_reader{expected};
  }

  const message_head& head = reader.head();
  const bool as_chunks = is_sent_as_chunks(head, asked);
  const bool keep_alive = asked.keep_alive && !shared_.is_draining &&
                          (!head.has_body || head.content_length || as_chunks);
  const bool is_whole =
      co_await relay_body(reader, forwarded_response(head, asked, keep_alive), as_chunks);
  if (!is_whole) {
    // Without a length or chunks, only a reset tells the client that the body was cut short.
    error_code ignored;
    if (!head.content_length && !as_chunks)
      client_.socket.set_option(tcp::socket::linger{true, 0}, ignored);
    close();
  }
  if (!head.keep_alive || !request.is_sent || server_.received.size() != 0) close_server();
  const bool goes_on = is_whole && keep_alive && request.is_read;
  co_return goes_on;
}

/// Sends `out`, and then the response's body. Returns whether all of it arrived and was sent.
connection::flag connection::relay_body(message_reader& reader, std::string out, bool as_chunks) {
  for (bool ended = false;; out.clear()) {
    progress outcome = server_.parse(
        [&](std::string_view& input) { return reader.read_body(input, out, as_chunks); });
    if (ended) outcome = reader.end_body(out, as_chunks) ? progress::done : progress::malformed;
    const bool is_sent = co_await send(client_, out);
    if (!is_sent) co_return false;
    if (outcome != progress::need_more) co_return outcome == progress::done;
    const bool has_more = co_await receive(server_, body_read, &ended);
    if (!has_more && !ended) co_return false;
  }
}

}  // namespace urlward::proxy
