// A text file that is read whole, and written back as it was saved.
#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "text_stream.hpp"

namespace urlward::cli {

class editable_file {
 public:
  /// Throws `unreadable`.
  explicit editable_file(const std::string& path);

  /// In UTF-8 if the file is in UTF-16 or UTF-32, and else its very bytes.
  [[nodiscard]] const std::string& text() const { return text_; }

  /// The bytes that would be saved for `text`.
  [[nodiscard]] std::string encoded(std::string_view text) const;

  /// Throws `trouble` if the file does not come out of `encoded` as it was read.
  void require_round_trip() const;

  /// Atomically, and from any thread. Throws `trouble`, and then nothing has changed.
  void replace(std::string_view text) const;

 private:
  std::string path_;
  std::filesystem::file_time_type written_;
  std::string text_;
  const char* encoding_ = nullptr;
};

/// The folders of an absolute path do not count: /tmp itself may be a link.
bool passes_through_link(const std::filesystem::path& path);

}  // namespace urlward::cli
