#include "io/file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <thread>

#include "io/attributes.hpp"
#include "text/describe.hpp"
#include "text/icu.hpp"
#include "text/split.hpp"

namespace urlward::io {
namespace {

using text::concat;
using file_status = struct stat;

constexpr off_t largest_file = off_t{64} << 20;

class descriptor {
 public:
  // Without O_NONBLOCK a FIFO would hang here, before it can be refused.
  descriptor(const std::string& path, int flags, mode_t mode = 0666)
      : number_(open(path.c_str(), flags | O_CLOEXEC | O_NONBLOCK, mode)) {}
  descriptor(const descriptor&) = delete;
  descriptor& operator=(const descriptor&) = delete;
  ~descriptor() {
    if (number_ >= 0) close(number_);
  }

  operator int() const { return number_; }

 private:
  int number_;
};

error failure(std::string_view action, std::string_view path, std::string_view cause) {
  return {errc::file_failed, {}, concat("cannot ", action, " ", text::excerpt(path), ": ", cause)};
}

error system_failure(std::string_view action, std::string_view path) {
  return failure(action, path, std::generic_category().message(errno));
}

std::string folder_of(const std::string& path) {
  return (std::filesystem::path{path}.parent_path() / ".").string();
}

std::string from_utf16(std::string_view bytes, bool big_endian) {
  std::u16string units;
  for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
    const auto first = static_cast<unsigned char>(bytes[at]);
    const auto second = static_cast<unsigned char>(bytes[at + 1]);
    units += static_cast<char16_t>(big_endian ? first * 256 + second : second * 256 + first);
  }
  return text::to_utf8(units);
}

std::string as_plain_text(std::string bytes) {
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
    bytes = from_utf16(bytes, bytes.front() == '\xFE');
  if (bytes.starts_with("\uFEFF")) bytes.erase(0, 3);
  if (bytes.find('\n') == text::npos) std::ranges::replace(bytes, '\r', '\n');
  std::erase(bytes, '\r');
  return bytes;
}

result<std::string> read_all(int file, std::string_view path) {
  file_status status{};
  if (fstat(file, &status) != 0) return system_failure("read", path);
  if (!S_ISREG(status.st_mode)) return failure("read", path, "it is not a regular file");
  if (status.st_size > largest_file) return failure("read", path, "it is larger than 64 MiB");
  std::string bytes(static_cast<std::size_t>(status.st_size), '\0');
  for (std::size_t done = 0; done < bytes.size();) {
    const ssize_t count = read(file, &bytes[done], bytes.size() - done);
    if (count < 0 && errno != EINTR) return system_failure("read", path);
    if (count == 0) bytes.resize(done);
    if (count > 0) done += static_cast<std::size_t>(count);
  }
  return as_plain_text(std::move(bytes));
}

bool write_durably(const std::string& path, std::string_view text, const std::string& original) {
  const descriptor file{path, O_WRONLY | O_CREAT | O_EXCL, 0600};
  if (file < 0) return false;
  while (!text.empty()) {
    const ssize_t count = write(file, text.data(), text.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) text.remove_prefix(static_cast<std::size_t>(count));
  }
  // Only root may keep another's ownership; for others the file becomes theirs.
  copy_attributes(original, file, 0777);
  return fsync(file) == 0;
}

/// The caller holds the lock, so one name will do, and a kill leaves at most one such file.
result<void> replace(const std::string& path, std::string_view text) {
  if (std::ssize(text) > largest_file)
    return failure("write", path, "it would be larger than 64 MiB, and could not be read again");
  std::error_code unresolved;
  const std::string target = std::filesystem::canonical(path, unresolved).string();  // a link stays
  if (unresolved) return failure("write", path, unresolved.message());
  const std::string draft = target + ".urlward-new";
  unlink(draft.c_str());
  if (!write_durably(draft, text, target) || rename(draft.c_str(), target.c_str()) != 0) {
    const error cause = system_failure("write", path);
    unlink(draft.c_str());
    return cause;
  }
  fsync(descriptor{folder_of(target), O_RDONLY | O_DIRECTORY});
  return {};
}

}  // namespace

result<std::optional<std::string>> read_file(const std::string& path) {
  const descriptor file{path, O_RDONLY};
  if (file < 0) {
    if (errno != ENOENT || path.empty()) return system_failure("read", path);
    if (access(folder_of(path).c_str(), F_OK) != 0)
      return failure("read", path, "there is no such folder");
    return std::optional<std::string>{};
  }
  result<std::string> text = read_all(file, path);
  if (!text) return text.error();
  return std::optional{*std::move(text)};
}

result<void> update_file(const std::string& path, std::chrono::milliseconds lock_timeout,
                         const std::function<result<std::string>(std::string_view)>& change) {
  using clock = std::chrono::steady_clock;
  for (const clock::time_point start = clock::now();;) {
    const descriptor file{path, O_RDWR | O_CREAT};
    if (file < 0) return system_failure("write", path);
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK) return system_failure("lock", path);
      if (std::chrono::ceil<std::chrono::milliseconds>(clock::now() - start) > lock_timeout)
        return error{
            errc::timed_out, {}, "another program keeps the lock of " + text::excerpt(path)};
      std::this_thread::sleep_for(std::chrono::milliseconds{2});
      continue;
    }
    file_status held{};
    file_status named{};
    if (fstat(file, &held) != 0) return system_failure("write", path);
    // Whoever had the lock before may have replaced the file that it belongs to.
    if (stat(path.c_str(), &named) != 0 || held.st_ino != named.st_ino ||
        held.st_dev != named.st_dev)
      continue;
    const result<std::string> before = read_all(file, path);
    if (!before) return before.error();
    const result<std::string> after = change(*before);
    if (!after) return after.error();
    return *after == *before ? result<void>{} : replace(path, *after);
  }
}

error damage(std::string_view path, std::size_t line, std::string_view what) {
  return {
      errc::file_damaged, {}, concat(text::excerpt(path), ":", std::to_string(line), ": ", what)};
}

}  // namespace urlward::io
