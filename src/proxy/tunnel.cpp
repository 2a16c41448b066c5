// Moves the bytes of an allowed tunnel. It holds no buffer of its own, however slow its reader is.
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "proxy/connection.hpp"

namespace urlward::proxy {
namespace {

/// Pipes cost descriptors and the kernel's memory, so only this many tunnels have one at a time.
constexpr std::size_t most_pipes = 16;
constexpr std::size_t pipe_size = std::size_t{1} << 20U;
/// A tunnel that has moved this much at once is worth a pipe.
constexpr std::size_t bulk = std::size_t{32} << 10U;

bool can_go_on(const error_code& failure) {
  return !failure || failure == asio::error::would_block;
}

/// Peeks at the bytes, and takes only as many as the other side has accepted. Returns their number.
std::size_t copy_some(peer& from, peer& to, std::vector<char>& scratch, bool& is_full,
                      error_code& failure) {
  const std::size_t size =
      from.socket.receive(asio::buffer(scratch), tcp::socket::message_peek, failure);
  from.note(failure);
  if (failure) return 0;
  const std::size_t sent = to.socket.send(asio::buffer(scratch, size), 0, failure);
  to.note(failure);
  // With this flag, Linux drops the bytes without copying them again.
  if (sent != 0) from.socket.receive(asio::buffer(scratch, sent), MSG_TRUNC, failure);
  is_full = sent < size && can_go_on(failure);
  return sent;
}

std::size_t splice_some(int from, int to, std::size_t most, error_code& failure) {
  const ssize_t size = splice(from, nullptr, to, nullptr, most, SPLICE_F_NONBLOCK);
  failure = size < 0 ? error_code{errno, boost::system::system_category()} : error_code{};
  return static_cast<std::size_t>(std::max<ssize_t>(size, 0));
}

/// Lends one of the server's pipes, and gives it back unless bytes are left in it.
class borrowed_pipe {
 public:
  explicit borrowed_pipe(shared_state& shared) : shared_(shared) {
    std::array<int, 2> ends{};
    if (!shared.spare_pipes.empty()) {
      ends_ = std::move(shared.spare_pipes.back());
      shared.spare_pipes.pop_back();
    } else if (shared.pipes < most_pipes && pipe2(ends.data(), O_CLOEXEC) == 0) {
      ends_ = {io::descriptor{ends[0]}, io::descriptor{ends[1]}};
      ++shared.pipes;
      fcntl(ends[0], F_SETPIPE_SZ, pipe_size);  // A smaller one works too.
    }
  }
  borrowed_pipe(const borrowed_pipe&) = delete;
  borrowed_pipe& operator=(const borrowed_pipe&) = delete;
  ~borrowed_pipe() {
    if (!exists()) return;
    if (held_ == 0) {
      shared_.spare_pipes.push_back(std::move(ends_));
    } else {
      --shared_.pipes;
    }
  }

  [[nodiscard]] bool exists() const { return ends_.first >= 0; }
  [[nodiscard]] std::size_t held() const { return held_; }

  void fill(peer& from, std::size_t most, error_code& failure) {
    held_ = splice_some(from.socket.native_handle(), ends_.second, most, failure);
    from.note(failure);
  }
  std::size_t pour(peer& to, error_code& failure) {
    const std::size_t size = splice_some(ends_.first, to.socket.native_handle(), held_, failure);
    to.note(failure);
    held_ -= size;
    return size;
  }

 private:
  shared_state& shared_;
  std::pair<io::descriptor, io::descriptor> ends_;
  std::size_t held_ = 0;
};

}  // namespace

asio::awaitable<void> connection::tunnel(const request_check* unscreened) {
  for (peer* const each : {&client_, &server_}) each->reset_unless_finished();
  // If this fails, the pumps find that out too.
  if (dialed_.empty()) co_await send(client_, "HTTP/1.1 200 Connection Established\r\n\r\n");
  phase_ = phase::tunnelling;
  is_uploading_ = true;
  pumps_ = 2;
  // In some protocols the server speaks first, though not in TLS.
  const bool holds_server = unscreened != nullptr && insists_on_tls(unscreened->rules());
  if (!holds_server)
    spawn(client_.socket.get_executor(), pump(shared_from_this(), &server_, &client_));
  if (unscreened != nullptr) {
    const opening first = co_await read_first_bytes(*unscreened);
    const bool has_passed = co_await passes_screening(*unscreened, first);
    if (!has_passed) co_return;
  }
  spawn(client_.socket.get_executor(), pump(shared_from_this(), &client_, &server_));
  if (holds_server)
    spawn(client_.socket.get_executor(), pump(shared_from_this(), &server_, &client_));
}

asio::awaitable<void> connection::pump(std::shared_ptr<connection> self, peer* from, peer* to) {
  std::vector<char>& scratch = self->shared_.scratch;
  const bool is_sent = co_await self->send(*to, from->buffered());
  if (!is_sent && !to->is_broken()) self->cut();
  from->received = {};
  error_code failure;
  from->socket.non_blocking(true, failure);
  if (!failure) to->socket.non_blocking(true, failure);
  for (std::size_t moved = 0; can_go_on(failure);) {
    co_await from->socket.async_wait(tcp::socket::wait_read, into(failure));
    if (failure) break;
    if (self->drops_bytes_for(*to)) {
      from->socket.receive(asio::buffer(scratch), MSG_TRUNC, failure);
      from->note(failure);
      continue;
    }
    if (std::exchange(moved, 0) >= bulk)
      moved = co_await self->splice_through_pipe(*from, *to, pipe_size, failure);
    if (moved != 0 || !can_go_on(failure)) continue;
    bool is_full = false;
    moved = copy_some(*from, *to, scratch, is_full, failure);
    self->count_sent(*to, moved);
    if (is_full) co_await to->socket.async_wait(tcp::socket::wait_write, into(failure));
  }
  if (failure == asio::error::operation_aborted) self->cut();
  // One side may have finished sending, and still wait for the other's answer.
  if (from->has_ended_cleanly()) to->finish_sending();
  if (from == &self->client_) self->is_uploading_ = false;
  const bool is_last = --self->pumps_ == 0;
  // Where only the writing failed, the other pump has yet to pass on that peer's last bytes.
  if (from->is_broken() || (is_last && to->is_broken())) {
    co_await self->deliver_and_cut();
  } else if (is_last) {
    self->close();
  }
}

/// Moves the bulk of a large body as a tunnel does. Returns false if `to` failed, or the time is
/// up.
connection::flag connection::splice_body(peer& from, peer& to, body_reader& reader) {
  error_code failure;
  while (reader.skippable() >= 2 * bulk && from.buffered().empty() && !drops_bytes_for(to)) {
    co_await from.socket.async_wait(tcp::socket::wait_read, into(failure));
    if (failure) co_return false;
    const std::size_t size = co_await splice_through_pipe(
        from, to, std::min<std::uint64_t>(reader.skippable(), pipe_size), failure);
    // The next read finds out why nothing came.
    if (size == 0) break;
    if (!can_go_on(failure)) co_return false;
    reader.skip(size);
  }
  co_return true;
}

/// Moves the bytes inside the kernel, which saves two copies. Returns their number, which is 0 also
/// if no pipe is free.
asio::awaitable<std::size_t> connection::splice_through_pipe(peer& from, peer& to, std::size_t most,
                                                             error_code& failure) {
  borrowed_pipe pipe{shared_};
  if (pipe.exists()) pipe.fill(from, most, failure);
  const std::size_t size = pipe.held();
  while (pipe.held() != 0 && can_go_on(failure)) {
    count_sent(to, pipe.pour(to, failure));
    if (pipe.held() != 0 && can_go_on(failure))
      co_await to.socket.async_wait(tcp::socket::wait_write, into(failure));
  }
  co_return size;
}

}  // namespace urlward::proxy
