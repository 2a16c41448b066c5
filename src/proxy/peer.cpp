#include "proxy/peer.hpp"

#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

namespace urlward::proxy {

void peer::note(const error_code& failure) {
  if (failure == asio::error::eof) {
    has_ended_ = true;
  } else if (failure && failure != asio::error::would_block &&
             failure != asio::error::operation_aborted && socket.is_open()) {
    is_broken_ = true;
    // Linux gives EPIPE if the reset came after a clean end.
    was_reset_ = was_reset_ || failure != asio::error::broken_pipe;
  }
}

bool peer::is_silent() {
  char byte = 0;
  return received.size() == 0 &&
         recv(socket.native_handle(), &byte, 1, MSG_PEEK | MSG_DONTWAIT) < 0 && errno == EAGAIN;
}

std::size_t peer::unread() const {
  error_code closed;
  return socket.available(closed);
}

std::size_t peer::undelivered() {
  tcp_info info{};
  socklen_t size = sizeof info;
  if (getsockopt(socket.native_handle(), IPPROTO_TCP, TCP_INFO, &info, &size) != 0 ||
      info.tcpi_state == TCP_CLOSE)
    return 0;
  // On loopback, what was sent has arrived, though its acknowledgement may take 40 ms.
  error_code closed;
  return socket.remote_endpoint(closed).address().is_loopback() ? unsent() : queued(SIOCOUTQ);
}

std::size_t peer::unsent() { return queued(SIOCOUTQNSD); }

std::size_t peer::queued(unsigned long request) {
  int count = 0;
  ioctl(socket.native_handle(), request, &count);
  // The end of the stream counts as a byte.
  return static_cast<std::size_t>(std::max(count - (is_finished_ ? 1 : 0), 0));
}

void peer::finish_sending() {
  if (std::exchange(is_finished_, true)) return;
  set_reset_on_close(false);
  error_code failure;
  socket.shutdown(tcp::socket::shutdown_send, failure);
  if (failure) note_break();
}

void peer::reset_unless_finished() { set_reset_on_close(!is_finished_ || undelivered() != 0); }

void peer::set_reset_on_close(bool resets) {
  if (std::exchange(resets_on_close_, resets) == resets) return;
  // Asio would undo its own option when it destroys the socket.
  const linger option{resets ? 1 : 0, 0};
  setsockopt(socket.native_handle(), SOL_SOCKET, SO_LINGER, &option, sizeof option);
}

void peer::cancel() {
  error_code ignored;
  socket.cancel(ignored);
}

void peer::close() {
  error_code ignored;
  socket.close(ignored);
  has_ended_ = was_reset_ = is_broken_ = is_finished_ = resets_on_close_ = false;
}

}  // namespace urlward::proxy
