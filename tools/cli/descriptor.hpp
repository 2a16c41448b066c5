// File descriptors, read and written without the C library's buffers, so that the command knows
// when it is about to wait.
#pragma once

#include <cstddef>

#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

namespace urlward::cli {

/// What the system calls an `errno` value.
std::string system_message(int error_number);

/// Fills any of descriptors 0 to 2 that is closed, or the next file to be opened would become that
/// stream. Using one still fails as it would have. Throws `std::system_error`.
void reserve_standard_descriptors();

/// False, with `errno` set, on failure.
bool write_all(int descriptor, std::string_view bytes);

/// A file that cannot be opened or read. Its text is the cause.
class unreadable : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class input_file {
 public:
  /// "-" is standard input.
  explicit input_file(const std::string& path);
  /// A relative path counts from the open `folder`.
  input_file(int folder, const std::string& path);
  input_file(const input_file&) = delete;
  input_file& operator=(const input_file&) = delete;
  ~input_file();

  [[nodiscard]] bool would_wait() const;

  /// Waits for some bytes, and gives their number; 0 at the end.
  [[nodiscard]] std::size_t read(std::span<char> into) const;

 private:
  bool owned_;
  int descriptor_;
};

}  // namespace urlward::cli
