// Turning a file's bytes into UTF-8, whichever Unicode encoding it was saved in. ICU does the work.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <unicode/ucnv.h>

#include "io/descriptor.hpp"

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

/// Decodes bytes as they arrive. A byte-order mark stays, as U+FEFF, and so do bytes that are not
/// UTF-8 in a file without another encoding.
class decoder {
 public:
  /// Detects the encoding from the file's first bytes.
  explicit decoder(std::string_view start = "");

  /// Returns ICU's name for the encoding, or null for UTF-8.
  [[nodiscard]] const char* encoding() const { return encoding_; }

  void append(std::string& text, std::string_view bytes, bool at_end);

  /// Returns the bytes that stand for `text` in this encoding.
  [[nodiscard]] std::string encode(std::string_view text) const;

 private:
  const char* encoding_;
  icu::LocalUConverterPointer converter_;
};

/// Reads a file or a pipe as UTF-8, piece by piece. Its functions throw `read_error`.
class text_stream {
 public:
  enum class if_compressed : std::uint8_t { refuse, read };

  explicit text_stream(const std::string& path, if_compressed choice = if_compressed::refuse)
      : file_(open_for_reading(path)), choice_(choice) {}

  /// The first call of `append_to` may read several times, so it always counts as blocking.
  [[nodiscard]] bool would_block() const { return !started_ || read_would_block(file_); }

  /// Waits for more text, and appends it. Returns false at the end.
  bool append_to(std::string& text);

  [[nodiscard]] bool is_utf8() const { return decoder_.encoding() == nullptr; }

  /// Returns the undecoded bytes that the last call of `append_to` read.
  [[nodiscard]] std::string_view last_bytes() const { return {bytes_.data(), count_}; }

 private:
  std::size_t read_start();

  descriptor file_;
  if_compressed choice_;
  std::size_t count_ = 0;
  std::array<char, std::size_t{64} << 10U> bytes_;  // Clearing it would slow down small files.
  bool started_ = false;
  bool ended_ = false;
  decoder decoder_;
};

/// Decodes a whole file, drops its byte-order mark, and turns old Mac line ends into LF.
std::string decode_text(std::string_view bytes);

/// This is `decode_text` for bytes whose character set is declared, as in mail. A byte-order mark
/// overrides the declaration, as it does in browsers. Returns nothing if ICU does not know the
/// name.
std::optional<std::string> decode_declared(std::string_view bytes, const std::string& charset);

/// Reads and decodes a whole file. Throws `usage_error`, also for more than `largest` bytes.
std::string read_text(const std::string& path, std::size_t largest);

/// Returns what a byte above 0x7F means in Windows-1252, or U+FFFD if it is unassigned.
char32_t from_windows_1252(char byte);

}  // namespace urlward::io
