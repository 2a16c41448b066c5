// One HTTP/1 message, parsed by Boost.Beast from bytes that the caller has read. Its framing is
// written anew, so that the next hop cannot find another end of it than the proxy did.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace urlward::proxy {

/// This limits a message's start line and fields together, and a chunk's header or the trailers.
inline constexpr std::size_t largest_head = std::size_t{64} << 10U;

struct message_head {
  /// A request has these two, and a response the next two.
  std::string method;
  std::string target;
  int status = 0;
  std::string reason;

  bool is_http11 = false;
  bool keep_alive = false;
  bool has_body = false;
  std::optional<std::uint64_t> content_length;
  /// The end-to-end fields, each with its CRLF. Host and the fields for framing are left out too.
  std::string fields;
};

class message_reader {
 public:
  enum class kind : std::uint8_t { request, response, response_to_head };
  enum class progress : std::uint8_t { need_more, done, too_large, malformed };

  explicit message_reader(kind expected);
  message_reader(message_reader&& other) noexcept;
  message_reader& operator=(message_reader&& other) noexcept;
  ~message_reader();

  /// Both remove what they use from `input`. What is left must be passed again, with more after it.
  progress read_head(std::string_view& input);
  /// Appends the body to `out`, as chunks without extensions or trailers if `as_chunks`.
  progress read_body(std::string_view& input, std::string& out, bool as_chunks);

  /// Tells the reader that the connection has ended, and returns whether that ends the body.
  bool end_body(std::string& out, bool as_chunks);

  /// This is whole once `read_head` is done.
  [[nodiscard]] const message_head& head() const;
  /// Says why the message is malformed. It quotes nothing of the message.
  [[nodiscard]] const std::string& fault() const;

  class parser;

 private:
  std::unique_ptr<parser> parser_;
};

}  // namespace urlward::proxy
