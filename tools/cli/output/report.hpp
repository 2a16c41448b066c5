// How `lint` and `scan` give their findings.
#pragma once

#include <atomic>
#include <map>
#include <mutex>

#include "options/command_line.hpp"
#include "output/diagnostic.hpp"

namespace urlward::cli {

class report {
 public:
  /// Only `scan` offers to print the URLs alone.
  void declare(command_line& line, bool offers_urls = false);

  /// The command writes JSON records itself.
  [[nodiscard]] bool wants_records() const { return format_ == "jsonl"; }
  /// The command writes the URLs itself, and findings then go to standard error.
  [[nodiscard]] bool wants_urls() const { return format_ == "urls"; }
  [[nodiscard]] bool is_for_people() const { return format_ == "text" || format_ == "concise"; }

  void begin(output& out);

  /// Call this for every URL, from any thread.
  void count_url() {
    if (summarises_) ++urls_;
  }
  /// Call this for a URL with findings, from any thread.
  void add(output& to, const entry& item, const std::vector<finding>& findings,
           const std::function<region(byte_span)>& locate);

  /// `scope` follows the number of URLs in the summary.
  void finish(output& out, status outcome, const std::string& scope = {});

 private:
  struct tally {
    std::uint64_t count = 0;
    severity level = severity::note;
    /// This is the first in the alphabet, so that the order of threads makes no difference.
    std::string message;
  };

  void count(const std::vector<finding>& findings);
  [[nodiscard]] std::string statistics() const;
  [[nodiscard]] std::string summary(const std::string& scope) const;

  std::string format_ = "text";
  bool with_statistics_ = false;
  bool summarises_ = false;
  std::atomic<std::uint64_t> urls_ = 0;

  std::mutex counting_;
  std::map<std::string, tally, std::less<>> by_rule_;
  std::uint64_t flagged_ = 0;
  std::uint64_t safe_fixes_ = 0;
  std::uint64_t unsafe_fixes_ = 0;
};

}  // namespace urlward::cli
