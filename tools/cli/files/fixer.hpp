// The flags --fix and --diff, and what they do to a file.
#pragma once

#include <atomic>

#include "extract/scan_file.hpp"
#include "options/command_line.hpp"
#include "output/output.hpp"

namespace urlward::cli {

class fixer {
 public:
  void declare(command_line& line);

  /// Throws `usage_error` for flags that do not go together.
  void validate(bool report_is_for_people) const;

  [[nodiscard]] bool is_on() const { return fix_ || diff_; }
  [[nodiscard]] bool only_shows() const { return diff_; }
  [[nodiscard]] bool makes_unsafe_fixes() const { return unsafe_; }

  /// Fixes the file or shows how, and leaves in `text` what is still to be reported on. The status
  /// is 1 for a diff, and 2 if the file cannot be written. Any thread may call it.
  status fix_file(output& to, const std::string& path, const std::string& encoding,
                  bool through_link, const detail::text_fixer& fix, std::string& text);

  /// Counts the findings that --diff leaves.
  void count_unfixed(std::size_t findings) { unfixed_ += findings; }

  void finish(output& out) const;

 private:
  bool fix_ = false;
  bool diff_ = false;
  bool unsafe_ = false;
  std::atomic<std::uint64_t> fixes_ = 0;
  std::atomic<std::uint64_t> files_ = 0;
  std::atomic<std::uint64_t> unfixed_ = 0;
};

}  // namespace urlward::cli
