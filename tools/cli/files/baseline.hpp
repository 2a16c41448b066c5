// The findings that a project has accepted, so that only new ones fail. docs/repositories.md has
// the format.
#pragma once

#include <filesystem>
#include <mutex>

#include "files/walker.hpp"
#include "options/command_line.hpp"
#include "output/finding_key.hpp"
#include "output/output.hpp"

namespace urlward::cli {

/// The findings of each file, by its path from the project's top.
using baseline_entries = std::map<std::string, finding_counts>;

/// `path` is for messages. Throws `usage_error`. A baseline that `is_replaced` may have the marks
/// of a merge conflict, and the entries of both sides then count.
baseline_entries parse_baseline(std::string_view text, const std::string& path,
                                bool is_replaced = false);
std::string format_baseline(const baseline_entries& entries);

/// The flags --baseline and --write-baseline.
class baseline {
 public:
  void declare(command_line& line);

  /// Reads the file, and makes sure that one to write may be replaced. `operands` are the paths to
  /// scan, and `setup` may name a file in place of the flags. Throws `usage_error`.
  void open(const std::vector<std::string>& operands, const lint_setup& setup);

  [[nodiscard]] bool is_on() const { return to_read_ || to_write_; }
  [[nodiscard]] bool is_being_written() const { return to_write_.has_value(); }

  /// A baseline lists bad URLs, and so is not scanned, whether it is the one in use or not.
  [[nodiscard]] bool is_at(const file_job& job) const;

  /// Compares the findings of one file. Each thread has its own.
  class file_check {
   public:
    file_check(baseline& whole, const file_job& job);

    /// Removes the findings that are accepted. While a baseline is written, all are.
    void accept(std::string_view url, std::vector<finding>& findings);
    void finish();

   private:
    baseline& whole_;
    const file_job& job_;
    std::string path_;
    const finding_counts* accepted_ = nullptr;
    finding_counts matched_;
  };

  /// Writes the file if asked, and says what became of the findings.
  void finish(output& out, status outcome, bool is_for_records) const;

 private:
  [[nodiscard]] std::string entry_path(const std::filesystem::path& absolute) const;
  /// Whether the file of an entry no longer exists.
  [[nodiscard]] bool is_gone(const std::string& path) const;
  void write(output& out) const;

  std::optional<std::string> to_read_;
  std::optional<std::string> to_write_;
  std::filesystem::path file_;
  std::filesystem::path top_;
  /// These are the scanned paths, as entries would have them.
  std::vector<std::string> operands_;
  /// These are the entries that the file had at the start.
  baseline_entries accepted_;

  std::mutex finishing_;
  /// This has what was matched in each file that was scanned, if it has any entries.
  baseline_entries matched_;
};

}  // namespace urlward::cli
