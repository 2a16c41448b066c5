#pragma once

#include <functional>
#include <memory>
#include <utility>
#include <vector>

#include "options/command_line.hpp"
#include "output/repeats.hpp"
#include "output/terminal.hpp"
#include "rewrite/key_set.hpp"

namespace urlward::cli {

/// Standard output and standard error, buffered, and kept in order with each other.
class output {
 public:
  /// Takes two descriptors. Messages to -1 are dropped.
  explicit output(int results = 1, int messages = 2);

  [[nodiscard]] const text_style& stdout_style() const { return stdout_style_; }
  [[nodiscard]] const text_style& stderr_style() const { return stderr_style_; }

  /// Declares --color, which changes both styles.
  void declare_colour(command_line& line);
  /// Declares --show-secrets, which does so too.
  void declare_secrets(command_line& line);

  /// Returns the buffer of standard output, to append to.
  std::string& results() { return results_; }

  void write_stderr(std::string_view text) {
    messages_.push_back({results_.size(), std::string{text}});
  }

  /// Writes a result, unless enough of its group come before it. Only the order in which all
  /// threads' results are written can tell that.
  void write_one_of(finding_group group, std::string text) {
    messages_.push_back({results_.size(), std::move(text), std::move(group)});
  }
  [[nodiscard]] const repeats& groups() const { return groups_; }

  /// The results from `start` to `middle` are written if the key is new, and otherwise those from
  /// `middle` to the end so far. Only the order in which all threads' results are written can tell.
  void choose_by_key(std::string_view key, std::size_t start, std::size_t middle) {
    choices_.push_back({start, middle, results_.size(), key.size(), detail::key_set::hash(key)});
    keys_ += key;
  }

  /// Starts a list whose items all begin with a separator. The first item loses that byte.
  void start_list() {
    flush();
    drops_separator_ = true;
  }
  void end_list() {
    flush();
    drops_separator_ = false;
  }

  /// Returns an empty buffer with the same styles, for another thread to fill. It cannot write by
  /// itself, so its `flush_if_full` calls `hand_over`.
  [[nodiscard]] output sibling(std::function<void(output&)> hand_over) const {
    return {stdout_style_, stderr_style_, std::move(hand_over)};
  }

  /// These throw `usage_error`, as on a full disk.
  void flush() { write(*this); }
  void flush_with(output& other) {
    flush();
    write(other);
  }
  void flush_if_full() {
    // A sibling may have to wait for its turn, and so holds more.
    const std::size_t scale = hand_over_ ? 8 : 1;
    if (results_.size() < (scale * 64) << 10U && messages_.size() < scale * 256) return;
    if (hand_over_) {
      hand_over_(*this);
    } else {
      flush();
    }
  }

  /// Draws a line that the next one overwrites; empty text removes it. It is drawn only if standard
  /// error is a terminal and the results go elsewhere.
  void show_progress(std::string_view text, bool results_go_to_file = false);

 private:
  struct message {
    /// This is the size that `results_` had when it was written.
    std::size_t position;
    std::string text;
    /// With a group it is a result.
    std::optional<finding_group> group{};
  };

  struct choice {
    std::size_t start;
    std::size_t middle;
    std::size_t end;
    std::size_t key_size;
    std::uint64_t hash;
  };

  output(const text_style& results, const text_style& messages,
         std::function<void(output&)> hand_over)
      : stdout_style_(results), stderr_style_(messages), hand_over_(std::move(hand_over)) {}

  void write(output& from);
  void make_choices(detail::key_set& seen);
  void write_results(std::string_view text);

  int stdout_ = -1;
  int stderr_ = -1;
  text_style stdout_style_;
  text_style stderr_style_;
  std::string results_;
  std::vector<message> messages_;
  std::vector<choice> choices_;
  std::string keys_;
  std::unique_ptr<detail::key_set> seen_keys_;
  repeats groups_;
  std::function<void(output&)> hand_over_;
  std::size_t progress_size_ = 0;
  bool drops_separator_ = false;
};

}  // namespace urlward::cli
