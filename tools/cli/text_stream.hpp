// A file's bytes as UTF-8, whichever Unicode encoding it was saved in.
#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <unicode/ucnv.h>

#include "descriptor.hpp"

namespace urlward::cli {

/// What the signature at the start of a compressed file or an archive says, and what to do about
/// it.
struct compression {
  std::size_t signature_size;
  std::string_view remedy;
};
std::optional<compression> compression_of(std::string_view start);

class text_stream {
 public:
  enum class if_compressed : std::uint8_t { refuse, read };

  explicit text_stream(const std::string& path, if_compressed choice = if_compressed::refuse)
      : file_(path), choice_(choice) {}

  /// The first read may be several, so it always counts as a wait.
  [[nodiscard]] bool would_wait() const { return !started_ || file_.would_wait(); }

  /// ICU's name for it, once something was read; null for UTF-8.
  [[nodiscard]] const char* encoding() const { return encoding_; }

  /// Waits for more text, and appends it; false at the end. A byte-order mark stays, as U+FEFF,
  /// and so do bytes that are not UTF-8. Throws `unreadable`.
  bool append_to(std::string& text);

  /// The bytes that the last call of `append_to` read.
  [[nodiscard]] std::string_view last_bytes() const { return {bytes_.data(), count_}; }

 private:
  using converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

  std::size_t read_start();
  void convert(std::string_view bytes, std::string& text);

  input_file file_;
  if_compressed choice_;
  std::size_t count_ = 0;
  std::array<char, std::size_t{64} << 10U> bytes_;  // not cleared: most files are small
  const char* encoding_ = nullptr;
  bool started_ = false;
  bool ended_ = false;
  converter decoder_{nullptr, ucnv_close};
};

/// A whole file without its byte-order mark. Throws `trouble`, also past `largest` bytes.
std::string read_text(const std::string& path, std::size_t largest);

}  // namespace urlward::cli
