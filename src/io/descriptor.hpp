// File descriptors. They are read and written without the C library's buffers, so that a caller
// knows when it is about to wait.
#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cerrno>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

namespace urlward::io {

/// Returns the text for the current `errno`.
inline std::string last_error() { return std::generic_category().message(errno); }

/// A file cannot be opened or read. The message is the cause alone, without the file's name.
class read_error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;

  /// Returns "cannot read PATH: CAUSE".
  [[nodiscard]] std::string about(std::string_view path) const;
};

/// Owns an open file. It is negative, with `errno` set, if the file could not be opened.
class descriptor {
 public:
  explicit descriptor(int number = -1) : number_(number) {}
  descriptor(const std::string& path, int flags, mode_t mode = 0666, int folder = AT_FDCWD)
      : number_(openat(folder, path.c_str(), flags | O_CLOEXEC, mode)) {}
  descriptor(descriptor&& other) noexcept : number_(other.release()) {}
  descriptor& operator=(descriptor other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~descriptor() {
    if (number_ >= 0) close(number_);
  }

  operator int() const { return number_; }
  int release() { return std::exchange(number_, -1); }

 private:
  int number_;
};

/// "-" is standard input, and a relative path counts from `folder`. Throws `read_error`.
descriptor open_for_reading(const std::string& path, int folder = AT_FDCWD);

bool read_would_block(int file);

/// Waits for some bytes and returns their number, or 0 at the end. Throws `read_error`.
std::size_t read_some(int file, std::span<char> into);

/// Reads to the end. Throws `read_error`, also for more than `largest` bytes.
std::string read_all(int file, std::size_t largest);

/// Returns false, with `errno` set, on failure.
bool write_all(int file, std::string_view bytes);

}  // namespace urlward::io
