// Turns bytes into UTF-8. ICU does the work, and nothing is guessed.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <unicode/ucnv.h>

namespace urlward::io {

/// Returns ICU's name for the encoding with this label, or nothing if ICU has none. Here and below,
/// an empty name stands for UTF-8.
std::optional<std::string> encoding_named(const std::string& label);

/// Returns the encoding that a page, an XML file, a style sheet or a Python script declares.
std::optional<std::string> declared_encoding(std::string_view file_name, std::string_view start);

/// Decodes bytes as they arrive. A byte-order mark stays, as U+FEFF. What does not decode comes out
/// as bytes that are not UTF-8, so that no later step can take it for text.
class decoder {
 public:
  /// A byte-order mark in the file's first bytes wins over `encoding`.
  explicit decoder(std::string_view start = "", std::string encoding = "");

  [[nodiscard]] const std::string& encoding() const { return encoding_; }
  /// Whether ASCII text looks different in this encoding, as in UTF-16.
  [[nodiscard]] bool hides_ascii() const;

  void append(std::string& text, std::string_view bytes, bool at_end);

  /// Returns the bytes that stand for `text` in this encoding.
  [[nodiscard]] std::string encode(std::string_view text) const;

 private:
  std::string encoding_;
  icu::LocalUConverterPointer converter_;
};

/// Decodes a whole file, drops its byte-order mark, and turns old Mac line ends into LF.
std::string decode_text(std::string_view bytes, const std::string& encoding = "");

}  // namespace urlward::io
