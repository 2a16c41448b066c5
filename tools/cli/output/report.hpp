// How `lint` and `scan` give their findings.
#pragma once

#include <atomic>
#include <map>
#include <mutex>
#include <set>

#include "options/command_line.hpp"
#include "output/diagnostic.hpp"
#include "output/finding_key.hpp"

namespace urlward::cli {

class report {
 public:
  /// Only `scan` offers to print the URLs alone, and ends with a summary even without a terminal.
  void declare(command_line& line, bool is_scan = false);

  /// The command writes JSON records itself.
  [[nodiscard]] bool wants_records() const { return format_ == "jsonl"; }
  /// The command writes the URLs itself, and findings then go to standard error.
  [[nodiscard]] bool wants_urls() const { return format_ == "urls"; }
  [[nodiscard]] bool is_for_people() const { return format_ == "text" || format_ == "concise"; }

  /// SARIF gets fixes only if they can be placed exactly.
  void begin(output& out, bool can_place_fixes = true);

  /// Any thread may call these three.
  void count_urls(std::uint64_t number) {
    if (summarises_) urls_ += number;
  }
  void count_hidden(const std::vector<finding>& notes);
  /// Call this for a URL with findings. `earlier` keeps those of its file, to tell equal ones
  /// apart.
  void add(output& to, const entry& item, const std::vector<finding>& findings,
           const std::function<region(byte_span)>& locate, finding_counts* earlier = nullptr);

  /// `scope` follows the number of URLs in the summary. With a baseline, only new findings were
  /// added.
  void finish(output& out, status outcome, const std::string& scope = {}, bool only_new = false);

 private:
  struct tally {
    std::uint64_t count = 0;
    severity level = severity::note;
    /// This is the first in the alphabet, so that the order of threads makes no difference.
    std::string message;
  };

  void add_for_people(output& to, const entry& item, const finding& found, position start) const;
  void add_sarif(output& to, const entry& item, const std::vector<finding>& findings,
                 const std::function<region(byte_span)>& locate, finding_counts& counts) const;
  void count(const std::vector<finding>& findings);
  [[nodiscard]] std::string statistics() const;
  [[nodiscard]] std::string summary(const std::string& scope, bool only_new) const;

  std::string format_ = "text";
  bool with_statistics_ = false;
  bool is_scan_ = false;
  bool summarises_ = false;
  bool can_place_fixes_ = true;
  std::atomic<std::uint64_t> urls_ = 0;

  std::mutex counting_;
  std::map<std::string, tally, std::less<>> by_rule_;
  std::uint64_t flagged_ = 0;
  std::uint64_t hidden_ = 0;
  bool fixes_hidden_ = false;
  std::set<std::string> hidden_rules_;
  std::uint64_t safe_fixes_ = 0;
  std::uint64_t unsafe_fixes_ = 0;
};

}  // namespace urlward::cli
