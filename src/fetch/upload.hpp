// The files that a request sends, which are read piece by piece. Nothing here needs libcurl.
#pragma once

#include <span>
#include <vector>

#include "fetch/options.hpp"
#include "io/descriptor.hpp"

namespace urlward::fetch {

class upload_file {
 public:
  static result<upload_file> open(const std::string& path);

  /// Returns the size that the file had when it was opened. A pipe has none.
  [[nodiscard]] std::optional<std::uint64_t> size() const { return size_; }

  /// Returns whether `read` would return at once, after waiting at most that long for it.
  [[nodiscard]] bool is_ready(std::chrono::milliseconds timeout) const;
  /// Returns the number of bytes read, or 0 at the end. It never gives more than `size` in all.
  /// Call it only when the file is ready.
  result<std::size_t> read(std::span<char> into);
  /// A pipe cannot go back to its start once it has been read.
  [[nodiscard]] bool can_rewind() const { return position_ == 0 || start_ >= 0; }
  result<void> rewind();

 private:
  upload_file(std::string path, io::descriptor file);

  std::string path_;
  io::descriptor file_;
  /// Standard input may have been read in part before. This is negative for a pipe.
  off_t start_;
  std::optional<std::uint64_t> size_;
  std::uint64_t position_ = 0;
};

/// Opens the body's file, or the files of the form in their order.
result<std::vector<upload_file>> open_uploads(const request& outgoing);

/// Returns an error unless the file can be read.
result<void> check_readable(const std::string& path);

}  // namespace urlward::fetch
