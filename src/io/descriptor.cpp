#include "io/descriptor.hpp"

#include <poll.h>
#include <unistd.h>

#include <array>
#include <cerrno>

#include "text/describe.hpp"

namespace urlward::io {
namespace {

/// Whether a failed call is worth repeating. A parent may have left the descriptor non-blocking.
bool wait_to_retry(int file, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd request{file, event, 0};
  return poll(&request, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

std::string read_error::about(std::string_view path) const {
  return "cannot read " + text::masked(path) + ": " + what();
}

descriptor open_for_reading(const std::string& path, int folder) {
  descriptor file = path == "-" ? descriptor{fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)}
                                : descriptor{path, O_RDONLY, 0, folder};
  if (file < 0) throw read_error{last_error()};
  return file;
}

bool read_would_block(int file) {
  pollfd request{file, POLLIN, 0};
  return poll(&request, 1, 0) <= 0;
}

std::size_t read_some(int file, std::span<char> into) {
  for (;;) {
    const ssize_t count = read(file, into.data(), into.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (!wait_to_retry(file, POLLIN)) throw read_error{last_error()};
  }
}

std::string read_all(int file, std::size_t largest) {
  std::string bytes;
  std::array<char, 16'384> piece;
  while (const std::size_t count = read_some(file, piece)) {
    if (bytes.append(piece.data(), count).size() > largest)
      throw read_error{"it is larger than " + std::to_string(largest >> 20U) + " MiB"};
  }
  return bytes;
}

bool write_all(int file, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(file, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (!wait_to_retry(file, POLLOUT)) {
      return false;
    }
  }
  return true;
}

}  // namespace urlward::io
