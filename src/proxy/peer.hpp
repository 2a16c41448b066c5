// One of a connection's two sockets, and what is known of how its stream ended.
#pragma once

#include <string_view>
#include <utility>

#include <boost/asio/ip/tcp.hpp>
#include <boost/beast/core/flat_buffer.hpp>

namespace urlward::proxy {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

class peer {
 public:
  explicit peer(tcp::socket opened) : socket(std::move(opened)) {}

  [[nodiscard]] std::string_view buffered() const {
    return {static_cast<const char*>(received.data().data()), received.size()};
  }

  /// Calls `read` with the buffered bytes, and drops those that it has used.
  template <class Read>
  auto parse(const Read& read) {
    std::string_view input = buffered();
    const auto outcome = read(input);
    received.consume(received.size() - input.size());
    return outcome;
  }

  /// Takes the outcome of each read and write. The kernel tells of a reset only once, so after a
  /// write that failed, a read seems to meet a clean end.
  void note(const error_code& failure);
  void note_break() { is_broken_ = true; }
  /// Whether nothing more can be sent to the peer.
  [[nodiscard]] bool is_broken() const { return is_broken_; }
  /// Whether all that the peer meant to send has been read.
  [[nodiscard]] bool has_ended_cleanly() const { return has_ended_ && !was_reset_; }

  /// Whether the peer has sent nothing since its last message, not even the end of its stream.
  [[nodiscard]] bool is_silent();
  /// Both count bytes that the kernel holds: from the peer, and for it.
  [[nodiscard]] std::size_t unread() const;
  [[nodiscard]] std::size_t undelivered();
  /// Counts the bytes for the peer that never left, even once a reset has thrown them away.
  [[nodiscard]] std::size_t unsent();

  /// Sends the end of the stream, and goes on reading.
  void finish_sending();
  /// Makes the peer see a reset however the socket is closed, even if the proxy is killed. A stream
  /// that is finished and delivered is left alone, and a later `finish_sending` undoes this.
  void reset_unless_finished();
  void cancel();
  void close();

  tcp::socket socket;
  boost::beast::flat_buffer received;

 private:
  [[nodiscard]] std::size_t queued(unsigned long request);
  void set_reset_on_close(bool resets);

  bool has_ended_ = false;
  bool was_reset_ = false;
  bool is_broken_ = false;
  bool is_finished_ = false;
  bool resets_on_close_ = false;
};

}  // namespace urlward::proxy
