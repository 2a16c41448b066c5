// The head of an HTTP/1 message, parsed by Boost.Beast from bytes that the caller has read.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace urlward::proxy {

/// This limits a message's start line and fields together, and a chunk's header or the trailers.
inline constexpr std::size_t largest_head = std::size_t{64} << 10U;

enum class progress : std::uint8_t { need_more, done, too_large, malformed };

struct message_head {
  /// A request has these two, and a response the next two.
  std::string method;
  std::string target;
  int status = 0;
  std::string reason;

  bool is_http11 = false;
  bool keep_alive = false;
  bool expects_continue = false;
  bool has_body = false;
  bool is_chunked = false;
  std::optional<std::uint64_t> content_length;
  /// The message asks for a WebSocket, or agrees to one.
  bool upgrades_to_websocket = false;
  /// These two fields are not safe to print.
  std::string host;
  std::string proxy_authorization;
  /// The end-to-end fields, each with its CRLF. Host and the fields for framing are left out too.
  std::string fields;
};

class head_reader {
 public:
  enum class kind : std::uint8_t { request, response, response_to_head };

  explicit head_reader(kind expected) : expected_(expected) {}

  /// Removes the head from `input` once it is whole. Until then, pass it again with more after it.
  progress read(std::string_view& input);

  /// This is whole once `read` is done.
  [[nodiscard]] const message_head& head() const { return head_; }
  /// Says why the head is malformed. It quotes nothing of it.
  [[nodiscard]] const std::string& fault() const { return fault_; }

 private:
  void parse(std::string_view whole);

  kind expected_;
  std::size_t searched_ = 0;
  message_head head_;
  std::string fault_;
};

}  // namespace urlward::proxy
