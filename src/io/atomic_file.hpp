// A file that appears whole, or not at all: a temporary file is written and then renamed.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

#include "io/descriptor.hpp"

namespace urlward::io {

/// Every function throws `usage_error`.
class atomic_file {
 public:
  enum class purpose : std::uint8_t {
    /// The content is new. An old file passes on its permissions as far as that is possible.
    replace,
    /// The same, by a caller who holds the file's lock. The temporary file then has a fixed name,
    /// so the next writer removes one that a killed program left.
    replace_locked,
    /// Only the content may change. A file that would lose anything else is refused.
    edit,
  };

  /// Holds the temporary file's name while it has one, for a signal handler to remove it.
  using name_slot = std::atomic<const char*>;

  /// A link is followed, and a device, a pipe or an open descriptor is written to directly.
  atomic_file(const std::string& path, purpose what, name_slot* slot = nullptr);
  atomic_file(const atomic_file&) = delete;
  atomic_file& operator=(const atomic_file&) = delete;
  ~atomic_file();

  void write(std::string_view bytes) const;

  /// Nothing changes without this call. If `durable`, it waits until the content is on the disk.
  void commit(bool durable);

 private:
  void open_temporary(mode_t mode);
  [[nodiscard]] std::string name_after_inode() const;
  void set_temporary_name(std::string name);
  [[noreturn]] void fail() const;
  [[noreturn]] void refuse(const std::string& loss) const;

  std::string path_;
  purpose purpose_;
  name_slot* slot_;
  /// This is empty when the file is written to directly.
  std::string target_;
  /// This is empty while the temporary file has no name.
  std::string temporary_;
  descriptor file_;
};

/// Whether a file is the temporary file of a program that was killed. Such a file is named after
/// its own inode, so one that was checked out or unpacked does not pass for it by its name.
bool is_leftover(std::string_view name, std::uint64_t inode);

}  // namespace urlward::io
