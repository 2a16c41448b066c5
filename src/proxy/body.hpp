// Finds the end of an HTTP/1 body, and writes its framing anew, so that the next hop cannot find
// another end of it than the proxy did.
#pragma once

#include "proxy/message.hpp"

namespace urlward::proxy {

/// Beast's reader of chunks refuses forms that every client accepts, such as a space after the
/// size.
class body_reader {
 public:
  /// With `as_chunks`, the body is written as chunks, without extensions or trailers.
  body_reader(const message_head& head, bool as_chunks);

  /// Appends the body to `out`, and removes what it uses from `input`. What is left must be passed
  /// again, with more after it.
  progress read(std::string_view& input, std::string& out);

  /// This many bytes may go on without being read, and be reported to `skip`. The last is not among
  /// them.
  [[nodiscard]] std::uint64_t skippable() const { return next_ == part::sized ? left_ - 1 : 0; }
  void skip(std::size_t size) { left_ -= size; }

  /// Tells the reader that the stream has ended after `rest`. Returns whether that ends the body.
  bool end(std::string_view rest, std::string& out);

 private:
  enum class part : std::uint8_t { until_end, sized, size_line, chunk, chunk_end, trailers, done };

  void read_data(std::string_view& input, std::string& out);
  bool read_line(std::string_view line, std::string& out);

  part next_ = part::until_end;
  std::uint64_t left_ = 0;
  std::size_t trailer_size_ = 0;
  bool as_chunks_;
  bool is_response_;
};

}  // namespace urlward::proxy
