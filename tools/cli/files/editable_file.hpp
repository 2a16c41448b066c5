// A text file that is read whole, and written back as it was saved.
#pragma once

#include <filesystem>

#include "common.hpp"
#include "io/atomic_file.hpp"
#include "io/text_stream.hpp"

namespace urlward::cli {

class editable_file {
 public:
  /// Throws `io::read_error`.
  editable_file(const std::string& path, const std::string& encoding);

  [[nodiscard]] const std::string& text() const {
    return decoder_.encoding().empty() ? bytes_ : decoded_;
  }

  /// Returns the bytes that would be saved for `text`.
  [[nodiscard]] std::string encoded(std::string_view text) const { return decoder_.encode(text); }

  /// Throws `usage_error` if the file does not come out of `encoded` as it was read.
  void require_round_trip() const;

  /// Replaces the file atomically, from any thread. If it throws `usage_error`, nothing has
  /// changed.
  void replace(std::string_view text) const;

 private:
  std::string path_;
  std::filesystem::file_time_type written_;
  std::string bytes_;
  io::decoder decoder_;
  std::string decoded_;
};

/// Makes a signal that ends the program remove the temporary file of the `atomic_file` that is
/// given the returned slot. There can be one such file at a time.
io::atomic_file::name_slot* clean_up_on_signals();

/// The folders of an absolute path do not count, since /tmp itself may be a link.
bool passes_through_link(const std::filesystem::path& path);

}  // namespace urlward::cli
