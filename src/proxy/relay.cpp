// Passes an allowed request on, and its response back.
#include <algorithm>

#include "proxy/connection.hpp"

namespace urlward::proxy {
namespace {

constexpr std::size_t first_read = 4096;
constexpr std::size_t body_read = std::size_t{64} << 10U;

bool ends_exchange(const message_head& response) {
  return response.status >= 200 || response.status == 101;
}

reply bad_response(std::string_view error, std::string explanation) {
  return {502, error, "transfer-failed", std::move(explanation)};
}

}  // namespace

/// A server may close an idle connection at any moment, so only a request that can be sent again
/// takes that risk. Bytes that it has sent meanwhile would pass for the answer.
bool connection::can_reuse_server(const message_head& request, const request_check& check) {
  return is_connected_ &&
         (!server_address_ || std::ranges::count(check.found().addresses, *server_address_) != 0) &&
         check.port() == server_port_ && check.host().ascii() == server_host_ &&
         !request.has_body && (request.method == "GET" || request.method == "HEAD") &&
         server_.is_silent();
}

connection::flag connection::forward(std::shared_ptr<exchange> request,
                                     const request_check& check) {
  const message_head& head = request->reader.head();
  request->out = is_handed_over(check) ? check.forwarded_head(head, fields_for_upstream())
                                       : check.forwarded_head(head);
  bool is_fresh =
      std::exchange(is_server_unused_, false) && !is_handed_over(check) && server_.is_silent();
  request->is_read = !head.has_body;
  set_deadline(shared_.options.idle_timeout);
  std::optional<reply> failure;
  for (bool reuses = can_reuse_server(head, check);; reuses = is_fresh = false) {
    is_uploading_ = true;
    if (!reuses && !is_fresh) {
      failure = co_await connect(check);
      if (failure) break;
    }
    if (head.has_body) {
      spawn(client_.socket.get_executor(), send_body(shared_from_this(), request));
    } else {
      request->is_sent = co_await send(server_, request->out);
      end_upload();
    }
    const bool goes_on = co_await relay_response(*request, failure);
    if (!failure) co_return goes_on;
    co_await stop_upload();
    if (!reuses || request->has_any_answer || failure->error != "connection_terminated") break;
  }
  close_server();
  if (request->is_malformed) failure = malformed_request("the chunks are malformed");
  co_return co_await answer(failure.value(), head, !head.has_body);
}

/// This runs beside the response, since a server may answer before it has read the body, or wait
/// with "100 Continue" for the client.
asio::awaitable<void> connection::send_body(std::shared_ptr<connection> self,
                                            std::shared_ptr<exchange> request) {
  const message_head& head = request->reader.head();
  body_reader reader{head, is_sent_as_chunks(head, head)};
  peer& client = self->client_;
  peer& server = self->server_;
  for (bool has_more = true; has_more && server.socket.is_open(); request->out.clear()) {
    request->has_begun_body = request->has_begun_body || !client.buffered().empty();
    const progress outcome =
        client.parse([&](std::string_view& input) { return reader.read(input, request->out); });
    request->is_malformed = outcome == progress::malformed;
    if (request->is_malformed) break;
    request->is_read = outcome == progress::done;
    const bool is_sent = co_await self->send(server, request->out);
    request->is_sent = is_sent && request->is_read;
    // A server that stopped reading may still have answered.
    if (!is_sent || request->is_read || !server.socket.is_open()) break;
    has_more = co_await self->splice_body(client, server, reader);
    if (has_more) has_more = co_await self->receive(client, body_read);
  }
  if (request->is_malformed) {
    server.reset_unless_finished();
    server.close();
  }
  if (client.has_ended_cleanly()) server.finish_sending();
  self->end_upload();
}

asio::awaitable<void> connection::stop_upload() {
  if (!is_uploading_) co_return;
  close_server();
  client_.cancel();
  // What comes next may read from the client, and so must not run beside `send_body`.
  set_deadline(shared_.options.idle_timeout);
  for (bool goes_on = true; goes_on && is_uploading_;) goes_on = co_await pause();
}

/// Returns the answer to give if no good head arrives.
asio::awaitable<std::optional<reply>> connection::read_response_head(exchange& request,
                                                                     head_reader& reader) {
  const auto read = [&](std::string_view& input) { return reader.read(input); };
  progress outcome = server_.parse(read);
  for (; outcome == progress::need_more; outcome = server_.parse(read)) {
    const bool has_more = co_await receive(server_, first_read);
    request.has_any_answer = request.has_any_answer || has_more;
    if (has_more) continue;
    if (!has_timed_out_)
      co_return bad_response("connection_terminated", "the server closed the connection");
    const reply own{504, "connection_read_timeout", "timed-out", "the server does not answer"};
    co_return own;
  }
  if (outcome == progress::too_large)
    co_return bad_response("http_response_header_section_size", "the response's head is too large");
  // Only an intercepted client's upgrade is passed on, since others ask for a tunnel.
  const message_head& asked = request.reader.head();
  const bool may_switch = !dialed_.empty() && asked.upgrades_to_websocket && !asked.has_body &&
                          reader.head().upgrades_to_websocket;
  if (outcome == progress::malformed || reader.head().status < 100 ||
      (reader.head().status == 101 && !may_switch)) {
    const std::string cause =
        reader.fault().empty() ? "its status cannot be passed on" : reader.fault();
    co_return bad_response("http_protocol_error", "the response is refused: " + cause);
  }
  co_return std::nullopt;
}

/// Sets `failure` if nothing of a final response was sent, so that the proxy can still answer.
connection::flag connection::relay_response(exchange& request, std::optional<reply>& failure) {
  const message_head& asked = request.reader.head();
  const auto expected =
      asked.method == "HEAD" ? head_reader::kind::response_to_head : head_reader::kind::response;
  head_reader reader{expected};
  for (;; reader = head_reader{expected}) {
    failure = co_await read_response_head(request, reader);
    if (failure) co_return false;
    if (ends_exchange(reader.head())) break;
    // A client may take any other for the answer, and the real one for that of its next request.
    if (reader.head().status != 100 || !asked.expects_continue ||
        std::exchange(request.was_told_to_continue, true))
      continue;
    const std::string interim = forwarded_response(reader.head(), asked, true);
    co_await send(client_, interim);
  }

  const message_head& head = reader.head();
  if (head.status == 101) co_return co_await switch_protocols(head, asked);
  const bool as_chunks = is_sent_as_chunks(head, asked);
  const bool is_framed = !head.has_body || head.content_length || as_chunks;
  // A client that was not told to continue may leave its body out, and send another request.
  const bool may_omit_body =
      asked.expects_continue && !request.was_told_to_continue && !request.has_begun_body;
  const bool keep_alive = asked.keep_alive && shared_.draining != drain_mode::transfers &&
                          is_framed && (request.is_read || (head.keep_alive && !may_omit_body));
  if (!is_framed) client_.reset_unless_finished();
  const bool is_whole =
      co_await relay_body({head, as_chunks}, forwarded_response(head, asked, keep_alive));
  // The framing shows the client a body that ends too soon. Any other fault takes a reset.
  if (!is_whole && !(is_framed && server_.has_ended_cleanly())) {
    co_await deliver_and_cut();
    co_return false;
  }
  if (!is_whole || !keep_alive) client_.finish_sending();
  // A server may answer first, and read the body afterwards.
  for (bool goes_on = !may_omit_body; goes_on && is_uploading_;) goes_on = co_await pause();
  co_await stop_upload();
  if (!head.keep_alive || !request.is_sent || !server_.buffered().empty()) close_server();
  const bool goes_on = is_whole && keep_alive && request.is_read;
  co_return goes_on;
}

connection::flag connection::switch_protocols(const message_head& response,
                                              const message_head& request) {
  const std::string agreement = forwarded_response(response, request, true);
  co_await send(client_, agreement);
  co_await tunnel(nullptr);
  co_return false;
}

/// Sends `out`, and then the response's body. Returns whether all of it arrived and was sent.
connection::flag connection::relay_body(body_reader reader, std::string out) {
  for (bool has_more = true;; out.clear()) {
    progress outcome =
        server_.parse([&](std::string_view& input) { return reader.read(input, out); });
    if (!has_more)
      outcome = reader.end(server_.buffered(), out) ? progress::done : progress::malformed;
    const bool is_sent = co_await send(client_, out);
    if (!is_sent) co_return false;
    if (outcome != progress::need_more) co_return outcome == progress::done;
    const bool is_spliced = co_await splice_body(server_, client_, reader);
    if (!is_spliced) co_return false;
    has_more = co_await receive(server_, body_read);
    if (!has_more && !server_.has_ended_cleanly()) co_return false;
  }
}

}  // namespace urlward::proxy
