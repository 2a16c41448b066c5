// The files that `scan` met and did not read, so that not read never passes for clean.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <string_view>

#include "command_line.hpp"
#include "output.hpp"
#include "status.hpp"

namespace urlward::cli {

enum class skip_reason : std::uint8_t { binary, compressed, unmarked, link, special, draft };

class skipped_files {
 public:
  void declare(command_line& line);

  /// From any thread. A file that the user `named` is always mentioned.
  status add(output& to, std::string_view path, skip_reason reason, bool named);

  void finish(output& out) const;

 private:
  bool fails_ = false;
  std::array<std::atomic<std::uint64_t>, 6> counts_{};
};

}  // namespace urlward::cli
