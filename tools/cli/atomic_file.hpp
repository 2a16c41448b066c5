// A file that appears whole, or not at all.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace urlward::cli {

/// One at a time. Every function throws `trouble`.
class atomic_file {
 public:
  enum class purpose : std::uint8_t {
    /// The content is new. An old file passes on its permissions as far as that is possible.
    replace,
    /// Only the content may change. A file that would lose anything else is refused.
    edit,
  };

  /// A link is followed, and a device, a pipe or an open descriptor is written to directly.
  explicit atomic_file(const std::string& path, purpose what = purpose::replace);
  atomic_file(const atomic_file&) = delete;
  atomic_file& operator=(const atomic_file&) = delete;
  ~atomic_file();

  void write(std::string_view bytes) const;

  /// Without this call, or when a signal ends the program first, nothing changes. `durable` waits
  /// for the disk.
  void commit(bool durable);

 private:
  void open_draft(bool is_private);
  void set_draft_name();
  [[noreturn]] void fail() const;
  [[noreturn]] void refuse(const std::string& loss) const;

  std::string path_;
  purpose purpose_;
  /// Empty when the file is written to directly.
  std::string target_;
  /// Empty while the draft has no name.
  std::string draft_;
  int descriptor_ = -1;
};

/// Whether a file is the draft of an `atomic_file` whose program was killed. A draft is named after
/// its own inode, so a file that was checked out or unpacked does not pass for one by its name.
bool is_draft(std::string_view name, std::uint64_t inode);

}  // namespace urlward::cli
