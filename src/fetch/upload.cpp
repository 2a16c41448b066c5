#include "fetch/upload.hpp"

#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "text/describe.hpp"

namespace urlward::fetch {
namespace {

error cannot_read(const std::string& path, const std::string& cause) {
  return {errc::file_failed, {}, "cannot read " + text::masked(path) + ": " + cause};
}

}  // namespace

result<void> check_readable(const std::string& path) {
  // The system would stop at a NUL, and open another file.
  if (path.find('\0') != std::string::npos) return cannot_read(path, "its path holds a NUL");
  // The usual message would show a private key that was passed in place of its path.
  if (path.find("-----") != std::string::npos && access(path.c_str(), F_OK) != 0)
    return error{errc::file_failed, {}, "give the path of a PEM file, and not its content"};
  struct stat status{};
  if (stat(path.c_str(), &status) != 0 || faccessat(AT_FDCWD, path.c_str(), R_OK, AT_EACCESS) != 0)
    return cannot_read(path, io::last_error());
  if (S_ISDIR(status.st_mode)) return cannot_read(path, "it is a folder");
  return {};
}

upload_file::upload_file(std::string path, io::descriptor file)
    : path_(std::move(path)), file_(std::move(file)), start_(lseek(file_, 0, SEEK_CUR)) {
  struct stat status{};
  if (fstat(file_, &status) != 0 || !S_ISREG(status.st_mode) || start_ < 0) return;
  // Files such as those in /proc claim to be empty.
  char first = 0;
  if (status.st_size == 0 && pread(file_, &first, 1, start_) != 0) return;
  size_ = std::max<off_t>(status.st_size - start_, 0);
}

result<upload_file> upload_file::open(const std::string& path) {
  if (path != "-") {
    if (const result<void> readable = check_readable(path); !readable) return readable.error();
  }
  // Without O_NONBLOCK, opening a named pipe would wait for its writer beyond any time limit.
  io::descriptor file = path == "-" ? io::descriptor{fcntl(STDIN_FILENO, F_DUPFD_CLOEXEC, 0)}
                                    : io::descriptor{path, O_RDONLY | O_NONBLOCK};
  if (file < 0) return cannot_read(path, io::last_error());
  return upload_file{path, std::move(file)};
}

bool upload_file::is_ready(std::chrono::milliseconds timeout) const {
  pollfd request{file_, POLLIN, 0};
  return size_ || poll(&request, 1, static_cast<int>(timeout.count())) > 0;
}

result<std::size_t> upload_file::read(std::span<char> into) {
  // The server was told the size, and would take more bytes for another request.
  if (size_) into = into.first(std::min<std::uint64_t>(into.size(), *size_ - position_));
  if (into.empty()) return std::size_t{0};
  const ssize_t count = ::read(file_, into.data(), into.size());
  if (count < 0) return cannot_read(path_, io::last_error());
  if (count == 0 && size_) return cannot_read(path_, "it became shorter while it was sent");
  position_ += static_cast<std::size_t>(count);
  return static_cast<std::size_t>(count);
}

result<void> upload_file::rewind() {
  if (!can_rewind() || (position_ != 0 && lseek(file_, start_, SEEK_SET) < 0)) {
    return error{errc::transfer_failed,
                 {},
                 "the body would have to be sent again, but it came from a pipe; use a file"};
  }
  position_ = 0;
  return {};
}

result<std::vector<upload_file>> open_uploads(const request& outgoing) {
  std::vector<std::string> paths;
  if (outgoing.body_file) paths.push_back(*outgoing.body_file);
  for (const form_part& part : outgoing.form) {
    if (part.file) paths.push_back(*part.file);
  }
  std::vector<upload_file> files;
  for (const std::string& path : paths) {
    result<upload_file> file = upload_file::open(path);
    if (!file) return file.error();
    files.push_back(*std::move(file));
  }
  return files;
}

}  // namespace urlward::fetch
