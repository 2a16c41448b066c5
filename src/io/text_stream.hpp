// Reads files and pipes as text.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "io/descriptor.hpp"
#include "io/encoding.hpp"

namespace urlward::io {

struct compression {
  std::size_t signature_size;
  /// Names the format, and says how to unpack it.
  std::string_view remedy;
};

/// Recognises a compressed file or an archive by its first bytes.
std::optional<compression> compression_of(std::string_view start);

/// A PDF may be all ASCII, but its text is encoded. Readers take a header anywhere near the start.
bool is_pdf(std::string_view name, std::string_view start);

/// Reads a file or a pipe as UTF-8, piece by piece. Its functions throw `read_error`.
class text_stream {
 public:
  /// Gets the file's first bytes, and returns the encoding that counts without a byte-order mark.
  using encoding_chooser = std::function<std::string(std::string_view)>;

  /// This is for a list, and refuses a file that is compressed or cannot be UTF-8 as it should.
  text_stream(const std::string& path, std::string encoding)
      : file_(open_for_reading(path)), encoding_(std::move(encoding)) {}
  /// This is for a document, and refuses nothing.
  text_stream(const std::string& path, encoding_chooser choose)
      : file_(open_for_reading(path)), choose_(std::move(choose)) {}

  /// The first call of `append_to` may read several times, so it always counts as blocking.
  [[nodiscard]] bool would_block() const { return !started_ || read_would_block(file_); }

  /// Waits for more text, and appends it. Returns false at the end.
  bool append_to(std::string& text);

  [[nodiscard]] const io::decoder& decoding() const { return decoder_; }

  /// Returns the undecoded bytes that the last call of `append_to` read.
  [[nodiscard]] std::string_view last_bytes() const { return {bytes_.data(), count_}; }

 private:
  std::size_t read_start();

  descriptor file_;
  std::string encoding_;
  encoding_chooser choose_;
  std::size_t count_ = 0;
  std::array<char, std::size_t{64} << 10U> bytes_;  // Clearing it would slow down small files.
  bool started_ = false;
  bool ended_ = false;
  decoder decoder_;
};

/// Reads and decodes a whole file. Throws `usage_error`, also for more than `largest` bytes.
std::string read_text(const std::string& path, std::size_t largest);

}  // namespace urlward::io
