#include "io/stored_file.hpp"

#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <thread>

#include "io/atomic_file.hpp"
#include "io/encoding.hpp"
#include "text/ascii.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"

namespace urlward::io {
namespace {

using text::concat;
using file_status = struct stat;

constexpr std::size_t largest_file = std::size_t{64} << 20U;

error failure(std::string_view action, std::string_view path,
              const std::string& cause = last_error()) {
  return {errc::file_failed, {}, concat("cannot ", action, " ", text::excerpt(path), ": ", cause)};
}

result<std::string> read_regular_file(int file, std::string_view path) {
  file_status status{};
  if (fstat(file, &status) != 0) return failure("read", path);
  if (!S_ISREG(status.st_mode)) return failure("read", path, "it is not a regular file");
  try {
    std::string text = decode_text(read_all(file, largest_file));
    std::erase(text, '\r');
    return text;
  } catch (const read_error& cause) {
    return failure("read", path, cause.what());
  }
}

result<void> replace(const std::string& path, std::string_view text) {
  if (text.size() > largest_file)
    return failure("write", path, "it would be larger than 64 MiB, and could not be read again");
  try {
    atomic_file file{path, atomic_file::purpose::replace_locked};
    file.write(text);
    file.commit(true);
    return {};
  } catch (const text::usage_error& fault) {
    return error{fault.code, {}, fault.what()};
  }
}

}  // namespace

result<std::optional<std::string>> read_file(const std::string& path) {
  // Without O_NONBLOCK a FIFO would hang here, before it can be refused.
  const descriptor file{path, O_RDONLY | O_NONBLOCK};
  if (file < 0) {
    if (errno != ENOENT || path.empty()) return failure("read", path);
    if (access((std::filesystem::path{path}.parent_path() / ".").c_str(), F_OK) != 0)
      return failure("read", path, "there is no such folder");
    return std::optional<std::string>{};
  }
  result<std::string> text = read_regular_file(file, path);
  if (!text) return text.error();
  return std::optional{*std::move(text)};
}

result<void> update_file(const std::string& path, std::chrono::milliseconds lock_timeout,
                         const std::function<result<std::string>(std::string_view)>& change) {
  using clock = std::chrono::steady_clock;
  for (const clock::time_point start = clock::now();;) {
    const descriptor file{path, O_RDWR | O_CREAT | O_NONBLOCK};
    if (file < 0) return failure("write", path);
    if (flock(file, LOCK_EX | LOCK_NB) != 0) {
      if (errno != EWOULDBLOCK) return failure("lock", path);
      if (std::chrono::ceil<std::chrono::milliseconds>(clock::now() - start) > lock_timeout)
        return error{
            errc::timed_out, {}, "another program keeps the lock of " + text::excerpt(path)};
      std::this_thread::sleep_for(std::chrono::milliseconds{2});
      continue;
    }
    file_status held{};
    file_status named{};
    if (fstat(file, &held) != 0) return failure("write", path);
    // Whoever had the lock before may have replaced the file that it belongs to.
    if (stat(path.c_str(), &named) != 0 || held.st_ino != named.st_ino ||
        held.st_dev != named.st_dev)
      continue;
    const result<std::string> before = read_regular_file(file, path);
    if (!before) return before.error();
    const result<std::string> after = change(*before);
    if (!after) return after.error();
    return *after == *before ? result<void>{} : replace(path, *after);
  }
}

error damage(std::string_view path, std::uint64_t line, std::string_view what) {
  return {
      errc::file_damaged, {}, concat(text::excerpt(path), ":", std::to_string(line), ": ", what)};
}

}  // namespace urlward::io
