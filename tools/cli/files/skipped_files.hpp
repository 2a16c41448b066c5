// The files and parts of mail that `scan` met and did not read, so that none passes for clean.
#pragma once

#include <atomic>

#include "options/command_line.hpp"
#include "output/output.hpp"

namespace urlward::cli {

enum class skip_reason : std::uint8_t {
  binary,
  compressed,
  undecoded_url,
  link,
  special,
  leftover,
  mail,
  // These concern one message, or one of its parts.
  mail_picture,
  mail_document,
  mail_charset,
  mail_undecoded_url,
  mail_stray_line,
  mail_malformed,
  mail_limit,
};

class skipped_files {
 public:
  void declare(command_line& line);

  /// Any thread may call this. A file that the user `named` fails the run, and so does what may
  /// hide a link in mail.
  status add(output& to, std::string_view path, skip_reason reason, bool named);

  /// Counts a file in which some text does not decode, but no URL.
  void add_undecoded() { ++undecoded_; }

  void finish(output& out) const;

 private:
  void write_counts(output& out, std::size_t first, std::size_t end, const char* noun) const;

  bool fails_ = false;
  std::atomic<bool> has_unnamed_ = false;
  std::atomic<std::uint64_t> undecoded_ = 0;
  std::array<std::atomic<std::uint64_t>, 14> counts_{};
};

}  // namespace urlward::cli
