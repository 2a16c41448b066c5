#include "descriptor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <system_error>

namespace urlward::cli {
namespace {

/// Whether a failed call is worth repeating. A parent may have left the descriptor non-blocking.
bool wait_to_retry(int descriptor, short event) {
  if (errno != EAGAIN) return errno == EINTR;
  pollfd wanted{descriptor, event, 0};
  return poll(&wanted, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

std::string system_message(int error_number) {
  return std::generic_category().message(error_number);
}

void reserve_standard_descriptors() {
  for (const int number : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(number, F_GETFD) >= 0) continue;
    // The lowest free number is this one, and the wrong direction makes each use an error.
    if (open("/dev/null", number == STDIN_FILENO ? O_WRONLY : O_RDONLY) < 0)
      throw std::system_error{errno, std::generic_category(), "cannot open /dev/null"};
  }
}

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(written));
    } else if (!wait_to_retry(descriptor, POLLOUT)) {
      return false;
    }
  }
  return true;
}

input_file::input_file(const std::string& path) : input_file(AT_FDCWD, path) {}

input_file::input_file(int folder, const std::string& path)
    : owned_(path != "-"),
      descriptor_(owned_ ? openat(folder, path.c_str(), O_RDONLY | O_CLOEXEC) : STDIN_FILENO) {
  if (descriptor_ < 0) throw unreadable{system_message(errno)};
}

input_file::~input_file() {
  if (owned_) close(descriptor_);
}

bool input_file::would_wait() const {
  pollfd wanted{descriptor_, POLLIN, 0};
  return poll(&wanted, 1, 0) <= 0;
}

std::size_t input_file::read(std::span<char> into) const {
  for (;;) {
    const ssize_t count = ::read(descriptor_, into.data(), into.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    if (!wait_to_retry(descriptor_, POLLIN)) throw unreadable{system_message(errno)};
  }
}

}  // namespace urlward::cli
