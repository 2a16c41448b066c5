// The files and parts of mail that `scan` met and did not read, so that none passes for clean.
#pragma once

#include <atomic>

#include "extract/skip_reason.hpp"
#include "options/command_line.hpp"
#include "output/output.hpp"

namespace urlward::cli {

using detail::skip_reason;

class skipped_files {
 public:
  void declare(command_line& line);

  /// Any thread may call this. A file that the user `named` fails the run, and so does what may
  /// hide a link in mail.
  status add(output& to, std::string_view path, skip_reason reason, bool named,
             std::string_view cause = "");

  /// Counts a file in which some text does not decode, but no URL.
  void add_undecoded() { ++undecoded_; }

  void finish(output& out) const;

 private:
  void write_counts(output& out, std::size_t first, std::size_t end, const char* noun) const;

  bool fails_ = false;
  std::atomic<bool> has_unnamed_ = false;
  std::atomic<std::uint64_t> undecoded_ = 0;
  std::array<std::atomic<std::uint64_t>, detail::skip_wordings.size()> counts_{};
};

}  // namespace urlward::cli
