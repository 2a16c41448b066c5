// Moves the bytes of an allowed tunnel. It holds no buffer of its own, however slow its reader is.
#include <fcntl.h>
#include <sys/socket.h>
#include <unistd.h>

#include "proxy/connection.hpp"

namespace urlward::proxy {
namespace {

/// Pipes cost descriptors and the kernel's memory, so only this many tunnels have one at a time.
constexpr std::size_t most_pipes = 16;
constexpr std::size_t pipe_size = std::size_t{256} << 10U;
/// A tunnel that has moved this much at once is worth a pipe.
constexpr std::size_t bulk = std::size_t{32} << 10U;

bool can_go_on(const error_code& failure) {
  return !failure || failure == asio::error::would_block;
}

/// Peeks at the bytes, and takes only as many as the other side has accepted. Returns their number.
std::size_t copy_some(tcp::socket& from, tcp::socket& to, std::vector<char>& scratch, bool& is_full,
                      error_code& failure) {
  const std::size_t size = from.receive(asio::buffer(scratch), tcp::socket::message_peek, failure);
  const std::size_t sent = failure ? 0 : to.send(asio::buffer(scratch, size), 0, failure);
  // With this flag, Linux drops the bytes without copying them again.
  if (sent != 0) from.receive(asio::buffer(scratch, sent), MSG_TRUNC, failure);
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

  void fill(tcp::socket& from, error_code& failure) {
    held_ = splice_some(from.native_handle(), ends_.second, pipe_size, failure);
  }
  std::size_t pour(tcp::socket& to, error_code& failure) {
    const std::size_t size = splice_some(ends_.first, to.native_handle(), held_, failure);
    held_ -= size;
    return size;
  }

 private:
  shared_state& shared_;
  std::pair<io::descriptor, io::descriptor> ends_;
  std::size_t held_ = 0;
};

}  // namespace

asio::awaitable<void> connection::tunnel() {
  const std::string_view early{static_cast<const char*>(client_.received.data().data()),
                               client_.received.size()};
  bool is_open = co_await send(client_, "HTTP/1.1 200 Connection Established\r\n\r\n");
  if (is_open) is_open = co_await send(server_, early);
  if (!is_open) co_return;
  phase_ = phase::tunnelling;
  for (peer* const each : {&client_, &server_}) each->received = {};
  spawn(client_.socket.get_executor(), pump(shared_from_this(), &client_.socket, &server_.socket));
  spawn(client_.socket.get_executor(), pump(shared_from_this(), &server_.socket, &client_.socket));
}

asio::awaitable<void> connection::pump(std::shared_ptr<connection> self, tcp::socket* from,
                                       tcp::socket* to) {
  error_code failure;
  from->non_blocking(true, failure);
  if (!failure) to->non_blocking(true, failure);
  for (std::size_t moved = 0; can_go_on(failure);) {
    co_await from->async_wait(tcp::socket::wait_read, into(failure));
    if (failure) break;
    if (std::exchange(moved, 0) >= bulk)
      moved = co_await self->splice_through_pipe(*from, *to, failure);
    if (moved != 0 || !can_go_on(failure)) continue;
    bool is_full = false;
    moved = copy_some(*from, *to, self->shared_.scratch, is_full, failure);
    self->count_bytes(moved);
    if (is_full) co_await to->async_wait(tcp::socket::wait_write, into(failure));
  }
  // One side may have finished sending, and still wait for the other's answer.
  if (failure == asio::error::eof) {
    to->shutdown(tcp::socket::shutdown_send, failure);
  } else {
    self->close();
  }
}

/// Moves the bytes inside the kernel, which saves two copies. Returns their number, which is 0 also
/// if no pipe is free.
asio::awaitable<std::size_t> connection::splice_through_pipe(tcp::socket& from, tcp::socket& to,
                                                             error_code& failure) {
  borrowed_pipe pipe{shared_};
  if (pipe.exists()) pipe.fill(from, failure);
  const std::size_t size = pipe.held();
  while (pipe.held() != 0 && can_go_on(failure)) {
    count_bytes(pipe.pour(to, failure));
    if (pipe.held() != 0 && can_go_on(failure))
      co_await to.async_wait(tcp::socket::wait_write, into(failure));
  }
  co_return size;
}

}  // namespace urlward::proxy
