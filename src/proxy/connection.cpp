// Reads each request, has it checked, and connects. relay.cpp and tunnel.cpp take over from there.
#include "proxy/connection.hpp"

#include <boost/asio/co_spawn.hpp>

#include "policy/lookup.hpp"

namespace urlward::proxy {
namespace {

using namespace std::chrono_literals;

/// A request's head must be whole this long after its first byte, however steadily it drips.
constexpr std::chrono::milliseconds head_timeout = 10s;
constexpr std::size_t bytes_of_progress = std::size_t{16} << 10U;
constexpr std::size_t small_read = 4096;

}  // namespace

std::string name_of(const tcp::endpoint& endpoint) {
  const std::string address = endpoint.address().to_string();
  return (endpoint.address().is_v6() ? '[' + address + ']' : address) + ':' +
         std::to_string(endpoint.port());
}

tcp::endpoint endpoint_of(const ip_address& address, std::uint16_t port) {
  return {asio::ip::make_address(address.text()), port};
}

void spawn(const asio::any_io_executor& executor, asio::awaitable<void> work) {
  asio::co_spawn(executor, std::move(work), [](const std::exception_ptr& thrown) {
    if (thrown) std::rethrow_exception(thrown);
  });
}

connection::connection(tcp::socket client, shared_state& shared)
    : shared_(shared),
      client_(std::move(client)),
      server_(tcp::socket{client_.socket.get_executor()}),
      alarm_(client_.socket.get_executor()) {
  error_code gone;
  client_name_ = name_of(client_.socket.remote_endpoint(gone));
  client_.socket.set_option(tcp::no_delay{true}, gone);
  set_deadline(std::min(head_timeout, shared_.options.idle_timeout));
  shared_.connections.insert(this);
}

connection::~connection() { shared_.connections.erase(this); }

asio::awaitable<void> connection::serve(std::shared_ptr<connection> self) {
  for (bool goes_on = true; goes_on;) goes_on = co_await self->serve_one();
  if (self->phase_ != phase::tunnelling) co_await self->linger();
}

connection::flag connection::serve_one() {
  const auto request = std::make_shared<exchange>();
  const message_head& head = request->reader.head();
  const progress outcome = co_await read_request_head(request->reader);
  if (outcome == progress::need_more && (phase_ == phase::idle || !has_timed_out_)) co_return false;
  if (shared_.options.is_log_full()) {
    const reply own{503, "proxy_internal_error", "log-full", "nothing is reading the proxy's log"};
    co_return co_await answer(own, head, false);
  }
  if (outcome != progress::done) {
    reply own{400, "http_request_error", "invalid-request", request->reader.fault()};
    if (outcome != progress::malformed) {
      own.status = outcome == progress::too_large ? 431 : 408;
      own.explanation = outcome == progress::too_large ? "the head is larger than 64 KiB"
                                                       : "the head took too long to arrive";
    }
    log(head, invalid_request(own.explanation), own);
    co_return co_await answer(own, head, false);
  }

  phase_ = phase::forwarding;
  last_progress_ = clock::now();
  request_check check{head, shared_.rules};
  is_uploading_ = !check.is_tunnel();
  has_body_ = head.has_body;
  is_unreached_ = false;
  if (check.needs_addresses()) co_await resolve(check);
  log(head, check.found(), check.own_reply());
  // What follows a refused CONNECT or head was not meant as a request.
  if (const std::optional<reply>& own = check.own_reply())
    co_return co_await answer(*own, head, !head.has_body && !check.is_tunnel());
  if (!check.is_tunnel()) co_return co_await forward(request, check);

  const std::optional<reply> failure = co_await connect(check);
  if (failure) co_return co_await answer(*failure, head, false);
  co_await tunnel();
  co_return false;
}

asio::awaitable<progress> connection::read_request_head(head_reader& reader) {
  if (phase_ != phase::idle) {
    phase_ = phase::idle;
    set_deadline(shared_.options.idle_timeout);
    for (peer* const each : {&client_, &server_}) {
      if (each->received.capacity() > 2 * small_read) each->received.shrink_to_fit();
    }
  }
  for (;;) {
    const progress outcome = client_.parse([&](std::string_view& input) {
      // Some clients end a body with a CRLF too many (RFC 9112, section 2.2).
      if (phase_ == phase::idle && input.starts_with("\r\n")) input.remove_prefix(2);
      if (input.empty()) return progress::need_more;
      if (std::exchange(phase_, phase::reading_head) == phase::idle)
        set_deadline(std::min(head_timeout, shared_.options.idle_timeout));
      return reader.read(input);
    });
    if (outcome != progress::need_more) co_return outcome;
    const bool has_more = co_await receive(client_, small_read);
    if (!has_more) co_return outcome;
  }
}

asio::awaitable<void> connection::resolve(request_check& check) {
  const mapped_host& name = check.host();
  if (const auto* const fixed = shared_.options.fixed_addresses(name, check.port())) {
    check.finish(*fixed);
    co_return;
  }
  const lookup pending{name, [box = shared_.answers, weak = weak_from_this()] {
                         const std::scoped_lock held{box->lock};
                         if (box->loop == nullptr) return;
                         asio::post(*box->loop, [weak] {
                           if (const auto self = weak.lock()) self->alarm_.cancel();
                         });
                       }};
  set_deadline(shared_.options.connect_timeout);
  for (bool goes_on = true; goes_on && !pending.wait_for(0ms);) goes_on = co_await pause();
  check.finish(client_.socket.is_open() ? pending.answer()
                                        : error{errc::lookup_failed, {}, "the client has left"});
}

/// Tries the checked addresses in turn. Returns the answer to give if none can be reached.
asio::awaitable<std::optional<reply>> connection::connect(const request_check& check) {
  error_code failure = asio::error::operation_aborted;
  for (const ip_address& address : check.found().addresses) {
    close_server();
    if (!client_.socket.is_open()) break;
    set_deadline(shared_.options.connect_timeout);
    const tcp::endpoint endpoint = endpoint_of(address, check.port());
    co_await server_.socket.async_connect(endpoint, into(failure));
    if (failure) continue;
    server_.socket.set_option(tcp::no_delay{true}, failure);
    server_address_ = address;
    server_host_ = check.host().ascii();
    server_port_ = endpoint.port();
    set_deadline(shared_.options.idle_timeout);
    co_return std::nullopt;
  }
  close_server();
  is_unreached_ = client_.socket.is_open() && owes_server();
  if (is_unreached_ && (has_hung_up_ || drops_bytes_for(client_))) note_loss();
  reply own{502, "destination_unavailable", "connect-failed", "the server cannot be reached"};
  if (failure == asio::error::connection_refused) own.error = "connection_refused";
  if (has_timed_out_) own = {504, "connection_timeout", "timed-out", "the server does not answer"};
  co_return own;
}

connection::flag connection::answer(const reply& own, const message_head& request,
                                    bool may_keep_alive) {
  is_uploading_ = false;
  const bool keep_alive =
      may_keep_alive && request.keep_alive && shared_.draining != drain_mode::transfers;
  const std::string bytes = serialize(own, request, keep_alive);
  set_deadline(std::min(head_timeout, shared_.options.idle_timeout));
  const bool is_sent = co_await send(client_, bytes);
  if (!is_sent) co_return false;
  co_return keep_alive;
}

void connection::log(const message_head& request, const verdict& found,
                     const std::optional<reply>& own) const {
  shared_.options.on_decision({client_name_, request.method, request.target, found,
                               own ? std::optional{own->status} : std::nullopt});
}

connection::flag connection::receive(peer& from, std::size_t most) {
  error_code failure;
  const std::size_t size =
      co_await from.socket.async_read_some(from.received.prepare(most), into(failure));
  from.received.commit(size);
  from.note(failure);
  if (!drops_bytes_for(&from == &client_ ? server_ : client_)) count_bytes(size);
  co_return !failure;
}

connection::flag connection::send(peer& to, std::string_view bytes) {
  error_code failure;
  while (!bytes.empty() && !failure && !drops_bytes_for(to)) {
    const std::size_t size =
        co_await to.socket.async_write_some(asio::buffer(bytes), into(failure));
    bytes.remove_prefix(size);
    count_sent(to, size);
  }
  to.note(failure);
  co_return !failure;
}

connection::flag connection::pause(std::chrono::milliseconds limit) {
  if (!has_timed_out_ && client_.socket.is_open()) {
    alarm_.expires_after(limit);
    error_code cancelled;
    co_await alarm_.async_wait(into(cancelled));
  }
  co_return !has_timed_out_ && client_.socket.is_open();
}

void connection::set_deadline(std::chrono::milliseconds limit) {
  last_activity_ = clock::now();
  deadline_ = last_activity_ + limit;
  has_timed_out_ = false;
}

void connection::count_bytes(std::size_t size) {
  if (size == 0 || is_between_requests()) return;
  set_deadline(shared_.options.idle_timeout);
  bytes_since_progress_ += size;
  if (bytes_since_progress_ < bytes_of_progress) return;
  bytes_since_progress_ = 0;
  last_progress_ = last_activity_;
}

void connection::count_sent(const peer& to, std::size_t size) {
  if (size != 0 && &to == &client_) has_sent_since_hang_up_ = has_hung_up_;
  count_bytes(size);
}

}  // namespace urlward::proxy
