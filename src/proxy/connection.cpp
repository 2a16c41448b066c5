// Reads each request, has it checked, and connects. relay.cpp and tunnel.cpp take over from there.
#include "proxy/connection.hpp"

#include <boost/asio/co_spawn.hpp>

#include "policy/lookup.hpp"

namespace urlward::proxy {
namespace {

using namespace std::chrono_literals;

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

ip_address address_of(const tcp::endpoint& endpoint) {
  const asio::ip::address address = endpoint.address();
  return address.is_v4() ? ip_address{address.to_v4().to_bytes()}
                         : ip_address{address.to_v6().to_bytes()};
}

void spawn(const asio::any_io_executor& executor, asio::awaitable<void> work) {
  asio::co_spawn(executor, std::move(work), [](const std::exception_ptr& thrown) {
    if (thrown) std::rethrow_exception(thrown);
  });
}

connection::connection(tcp::socket client, shared_state& shared, bool is_intercepted)
    : shared_(shared),
      client_(std::move(client)),
      server_(tcp::socket{client_.socket.get_executor()}),
      alarm_(client_.socket.get_executor()),
      counts_(&shared.counted.clients[""]),
      awaits_first_check_(is_intercepted) {
  error_code gone;
  client_endpoint_ = client_.socket.remote_endpoint(gone);
  identity_ = {++shared_.accepted, name_of(client_endpoint_)};
  ++counts_->open;
  if (is_intercepted) dialed_ = dialed_server();
  client_.socket.set_option(tcp::no_delay{true}, gone);
  set_deadline(std::min(head_timeout, shared_.options.idle_timeout));
  shared_.connections.insert(this);
}

connection::~connection() {
  if (shared_.connections.erase(this) != 0) --counts_->open;
}

asio::awaitable<void> connection::serve(std::shared_ptr<connection> self) {
  bool goes_on = true;
  if (!self->dialed_.empty()) goes_on = co_await self->meet_intercepted();
  while (goes_on) goes_on = co_await self->serve_one();
  if (self->phase_ != phase::tunnelling) co_await self->linger();
  if (!self->client_.socket.is_open()) self->report_ending();
}

connection::flag connection::serve_one() {
  const auto request = std::make_shared<exchange>();
  const message_head& head = request->reader.head();
  const progress outcome = co_await read_request_head(request->reader);
  if (outcome == progress::need_more && (phase_ == phase::idle || !has_timed_out_)) co_return false;
  outcome_ = {};
  cause_.clear();
  if (is_log_full()) {
    const reply own{503, "proxy_internal_error", "log-full", "nothing is reading the proxy's log"};
    co_return co_await answer(own, head, false);
  }
  if (outcome != progress::done) {
    reply own = malformed_request(request->reader.fault());
    if (outcome != progress::malformed) {
      own.status = outcome == progress::too_large ? 431 : 408;
      own.explanation = outcome == progress::too_large ? "the head is larger than 64 KiB"
                                                       : "the head took too long to arrive";
    }
    log(head.method, head.target, refusal_for(own), own);
    co_return co_await answer(own, head, false);
  }
  co_return co_await serve_request(request);
}

connection::flag connection::serve_request(std::shared_ptr<exchange> request) {
  const message_head& head = request->reader.head();
  phase_ = phase::forwarding;
  last_progress_ = clock::now();
  is_uploading_ = head.method != "CONNECT";
  has_body_ = head.has_body;
  is_unreached_ = false;
  // What follows a refused CONNECT or head was not meant as a request.
  const bool may_go_on = !head.has_body && is_uploading_;
  admission admitted{shared_.rules};
  if (!shared_.clients->is_empty()) admitted = co_await admit(head);
  if (!admitted.rules) {
    verdict found = refusal_for(admitted.refusal);
    if (!admitted.cause.empty()) found.reasons.front().message = admitted.cause;
    log(head.method, head.target, found, admitted.refusal);
    co_return co_await answer(admitted.refusal, head, may_go_on && admitted.refusal.status == 407);
  }

  request_check check{head, *admitted.rules, setting_for(dialed_.empty() ? head.target : dialed_),
                      dialed_};
  if (check.needs_addresses()) co_await resolve(check);
  std::optional<reply> own = log(head.method, check);
  if (!own) {
    if (const std::optional<request_check> site = check.check_host_field())
      own = log(head.method, *site);
  }
  if (!own && !check.is_tunnel()) co_return co_await forward(request, check);
  if (!own) own = co_await connect(check);
  if (own) co_return co_await answer(*own, head, may_go_on);
  co_await tunnel(&check);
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
  // A client that has dialed its server expects the same one for as long as it stays connected.
  if (!dialed_.empty() && is_connected_ && server_address_) {
    check.finish(std::vector{*server_address_});
  } else {
    check.finish(co_await look_up(check.host(), check.port()));
  }
}

asio::awaitable<dns_result> connection::look_up(const mapped_host& name, std::uint16_t port) {
  if (name.kind() != host_kind::domain) co_return std::vector(1, *parse_address(name.ascii()));
  if (const auto* const fixed = shared_.options.fixed_addresses(name, port)) co_return *fixed;
  const lookup pending{name, waker()};
  set_deadline(shared_.options.connect_timeout);
  for (bool goes_on = true; goes_on && !pending.wait_for(0ms);) goes_on = co_await pause();
  co_return client_.socket.is_open() ? pending.answer()
                                     : error{errc::lookup_failed, {}, "the client has left"};
}

std::function<void()> connection::waker() {
  return [box = shared_.answers, weak = weak_from_this()] {
    const std::scoped_lock held{box->lock};
    if (box->loop == nullptr) return;
    asio::post(*box->loop, [weak] {
      if (const auto self = weak.lock()) self->alarm_.cancel();
    });
  };
}

/// Tries the checked addresses in turn. Returns the answer to give if none can be reached.
asio::awaitable<std::optional<reply>> connection::connect(const request_check& check) {
  const std::vector<ip_address>& addresses = check.found().addresses;
  std::optional<ip_address> address;
  std::optional<reply> failure;
  if (addresses.empty()) failure = co_await connect_upstream(check, address);
  for (const ip_address& each : addresses) {
    address = each;
    if (is_chained(check.host())) {
      failure = co_await connect_upstream(check, address);
    } else {
      failure = co_await connect_to(each, check.port());
    }
    if (!failure) break;
  }
  if (!failure) {
    is_connected_ = true;
    server_address_ = address;
    server_host_ = check.host().ascii();
    server_port_ = check.port();
    set_deadline(shared_.options.idle_timeout);
    co_return std::nullopt;
  }
  close_server();
  outcome_ = "unreachable";
  cause_ =
      failure->error == "connection_refused" ? "the connection was refused" : failure->explanation;
  if (shared_.options.on_unreachable && client_.socket.is_open())
    shared_.options.on_unreachable(check.server(), cause_);
  is_unreached_ = client_.socket.is_open() && owes_server();
  if (is_unreached_ && (has_hung_up_ || drops_bytes_for(client_))) note_loss();
  co_return failure;
}

asio::awaitable<std::optional<reply>> connection::connect_to(ip_address address,
                                                             std::uint16_t port) {
  close_server();
  error_code failure = asio::error::operation_aborted;
  if (client_.socket.is_open()) {
    set_deadline(shared_.options.connect_timeout);
    const tcp::endpoint endpoint = endpoint_of(address, port);
    co_await server_.socket.async_connect(endpoint, into(failure));
  }
  if (!failure) {
    server_.socket.set_option(tcp::no_delay{true}, failure);
    outcome_ = {};
    co_return std::nullopt;
  }
  reply own{502, "destination_unavailable", "connect-failed", "the server cannot be reached"};
  if (failure == asio::error::connection_refused) own.error = "connection_refused";
  if (has_timed_out_) own = {504, "connection_timeout", "timed-out", "the server does not answer"};
  co_return own;
}

connection::flag connection::answer(const reply& own, const message_head& request,
                                    bool may_keep_alive) {
  is_uploading_ = false;
  // Without a proxy, a server that fails would leave its client without any answer.
  if (!dialed_.empty() && (own.status == 502 || own.status == 504)) {
    co_await break_off(false);
    co_return false;
  }
  const bool keep_alive =
      may_keep_alive && request.keep_alive && shared_.draining != drain_mode::transfers;
  const std::string bytes = serialize(own, request, keep_alive);
  set_deadline(std::min(head_timeout, shared_.options.idle_timeout));
  const bool is_sent = co_await send(client_, bytes);
  if (!is_sent) co_return false;
  co_return keep_alive;
}

bool connection::is_log_full() {
  const bool is_full = shared_.options.is_log_full();
  if (is_full) ++shared_.counted.turned_away;
  return is_full;
}

void connection::log(std::string_view method, std::string_view target, const verdict& found,
                     const std::optional<reply>& own) {
  has_decision_ = true;
  if (!found.allowed)
    outcome_ = found.reasons.front().rule == "no-answer" ? "unreachable" : "refused";
  ++(found.allowed ? counts_->allowed : counts_->refused[found.reasons.front().rule]);
  shared_.options.on_decision(
      {identity_, method, target, found, own ? std::optional{own->status} : std::nullopt});
}

const std::optional<reply>& connection::log(std::string_view method, const request_check& check) {
  log(method, check.target(), check.found(), check.own_reply());
  return check.own_reply();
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
  (&to == &client_ ? bytes_to_client_ : bytes_to_server_) += size;
  (&to == &client_ ? counts_->bytes_to_client : counts_->bytes_to_server) += size;
  count_bytes(size);
}

}  // namespace urlward::proxy
