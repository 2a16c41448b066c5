// The files that `scan` met and did not read, so that an unread file never passes for a clean one.
#pragma once

#include <atomic>

#include "options/command_line.hpp"
#include "output/output.hpp"

namespace urlward::cli {

enum class skip_reason : std::uint8_t { binary, compressed, unmarked, link, special, leftover };

class skipped_files {
 public:
  void declare(command_line& line);

  /// Any thread may call this. A file that the user `named` is always mentioned.
  status add(output& to, std::string_view path, skip_reason reason, bool named);

  void finish(output& out) const;

 private:
  bool fails_ = false;
  std::array<std::atomic<std::uint64_t>, 6> counts_{};
};

}  // namespace urlward::cli
