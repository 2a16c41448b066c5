// How a connection ends. Each side is to see what the other did: a clean end as one, a reset as a
// reset, and either only after the bytes that came before it.
#include "proxy/connection.hpp"

namespace urlward::proxy {
namespace {

using namespace std::chrono_literals;

/// While the server drains, a tunnel that is silent for this long is taken to have no transfer.
constexpr auto draining_timeout = 10s;
/// A peer that only writes would never take the bytes that come before the news of a reset.
constexpr auto deadlock_timeout = 1s;
/// What an exited program has written arrives sooner. So such a client is one that it left running.
constexpr auto leftover_timeout = 250ms;
/// A client that leaves sooner after its request did not wait for the answer.
constexpr auto shortest_wait = 100ms;
constexpr auto delivery_interval = 200ms;

}  // namespace

void connection::check(clock::time_point now) {
  if ((held_bytes_ != 0 || held_at_ < last_activity_) && !is_between_requests() &&
      now > std::max(last_activity_, held_at_) + delivery_interval)
    count_delivery();
  follow_hang_up();
  if (shared_.draining == drain_mode::requests && !awaits_first_check_ && !owes_server() &&
      (has_hung_up_ || now > last_activity_ + leftover_timeout)) {
    cut();
    return;
  }
  const bool is_spare =
      shared_.draining == drain_mode::transfers &&
      (phase_ == phase::idle ? client_.unread() == 0
                             : now > last_activity_ + draining_timeout && held_bytes_ == 0 &&
                                   (phase_ == phase::tunnelling || may_have_left()));
  const bool is_deadlocked =
      now > last_activity_ + deadlock_timeout && ((server_.is_broken() && client_.unread() != 0) ||
                                                  (client_.is_broken() && server_.unread() != 0));
  if (now < deadline_ && !is_spare && !is_deadlocked) return;
  has_timed_out_ = true;
  client_.cancel();
  server_.cancel();
  alarm_.cancel();
}

/// A slow reader may take minutes to make room for the next write, but it is not idle.
void connection::count_delivery() {
  const std::size_t before =
      std::exchange(held_bytes_, client_.undelivered() + server_.undelivered());
  if (held_bytes_ < before) count_bytes(before - held_bytes_);
  held_at_ = clock::now();
}

void connection::notice_hang_up(bool is_broken) {
  has_given_up_ =
      has_given_up_ || (!has_hung_up_ && phase_ == phase::forwarding && !has_body_ &&
                        !is_connected_ && clock::now() > last_progress_ + shortest_wait);
  has_hung_up_ = true;
  if (is_broken) client_.note_break();
  follow_hang_up();
}

/// Tells the server what became of a client that nothing reads from, since it waits for an answer.
void connection::follow_hang_up() {
  if (!has_hung_up_ || is_between_requests() || is_uploading_) return;
  if (client_.is_broken()) {
    if (!owes_server()) cut();
  } else if (phase_ == phase::forwarding && is_connected_ && client_.buffered().empty() &&
             client_.unread() == 0) {
    server_.finish_sending();
  }
}

void connection::end_upload() {
  is_uploading_ = false;
  alarm_.cancel();
  follow_hang_up();
}

bool connection::owes_server() {
  if (server_.is_broken() || has_given_up_ || is_broken_off_) return false;
  return (is_uploading_ && (phase_ != phase::tunnelling || has_hung_up_)) ||
         (phase_ == phase::forwarding && !client_.buffered().empty()) || client_.unread() != 0 ||
         server_.undelivered() != 0;
}

bool connection::may_have_left() {
  return client_.is_broken() ||
         (has_hung_up_ && !has_sent_since_hang_up_ && (!is_connected_ || !owes_server()));
}

bool connection::is_unfinished() {
  return shared_.draining == drain_mode::requests ? owes_server() : !is_between_requests();
}

/// A reset would throw away what the kernel has not delivered yet, and no event tells when it has.
asio::awaitable<void> connection::deliver_and_cut() {
  count_delivery();
  for (auto wait = 1ms; held_bytes_ != 0; wait = std::min(2 * wait, 100ms)) {
    const bool goes_on = co_await pause(wait);
    if (!goes_on) break;
    count_delivery();
  }
  cut();
}

/// Closing a socket with unread bytes resets it, and the client may then lose the last answer.
asio::awaitable<void> connection::linger() {
  if (!client_.socket.is_open()) co_return;
  close_server();
  client_.finish_sending();
  // The connection can be given up now, and what it reads does not extend its time.
  bool has_more = std::exchange(phase_, phase::reading_head) != phase::idle;
  set_deadline(2s);
  while (has_more) {
    client_.received.clear();
    has_more = co_await receive(client_, 4096);
  }
  close();
}

void connection::note_loss() {
  if (!std::exchange(has_lost_bytes_, true)) ++shared_.silent_losses;
}

/// A program that has exited cannot learn that its server broke off, so its caller must.
void connection::note_discarded_bytes() {
  if (drops_bytes_for(client_) && server_.is_broken() && client_.unread() + server_.unsent() != 0)
    note_loss();
}

void connection::cut() {
  if (!client_.socket.is_open()) return;
  if (drops_bytes_for(client_) && owes_server()) note_loss();
  note_discarded_bytes();
  note_outcome();
  if (outcome_.empty() && (shared_.draining ? is_unfinished() : !is_between_requests()))
    outcome_ = "cut";
  if (!is_between_requests()) {
    client_.reset_unless_finished();
    server_.reset_unless_finished();
  }
  close();
}

void connection::close_server() {
  note_discarded_bytes();
  note_outcome();
  if (has_timed_out_ && phase_ == phase::forwarding) server_.reset_unless_finished();
  server_.close();
  server_.received.clear();
  is_connected_ = false;
  is_server_unused_ = false;
}

void connection::close() {
  // A socket that is closed with an unread answer is reset.
  if (is_unreached_ && client_.is_broken()) note_loss();
  note_outcome();
  client_.close();
  server_.close();
  alarm_.cancel();
  if (shared_.connections.erase(this) != 0) --counts_->open;
  report_ending();
}

/// Closing a socket forgets how it ended, so this comes first.
void connection::note_outcome() {
  if (!outcome_.empty()) return;
  if (client_.is_broken()) {
    outcome_ = "client-reset";
  } else if (server_.is_broken()) {
    outcome_ = "server-reset";
  } else if (has_timed_out_ && phase_ != phase::reading_head) {
    outcome_ = "timed-out";
  }
}

/// A decision may come after the end, if the client left during a look-up.
void connection::report_ending() {
  if (!has_decision_ || std::exchange(is_reported_, true)) return;
  const std::string_view how = outcome_.empty() ? "closed" : outcome_;
  ++counts_->ended[std::string{how}];
  shared_.options.on_ending(
      {identity_, how, cause_, bytes_to_server_, bytes_to_client_,
       std::chrono::round<std::chrono::milliseconds>(clock::now() - opened_at_)});
}

}  // namespace urlward::proxy
