#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace urlward::cli {

enum class ink : std::uint8_t { bold, faint, red, yellow, cyan };

/// How text for people is drawn on one stream.
struct look {
  bool terminal = false;
  bool colour = false;
  std::size_t columns = 80;

  static look of(int descriptor);

  [[nodiscard]] std::string paint(ink colour_or_weight, std::string_view text) const;
};

/// Standard output and standard error, buffered, and kept in order with each other.
class output {
 public:
  /// Descriptors. Complaints to -1 are dropped.
  explicit output(int results = 1, int complaints = 2);

  [[nodiscard]] const look& results_look() const { return results_look_; }
  [[nodiscard]] const look& complaints_look() const { return complaints_look_; }

  /// Append to this.
  std::string& results() { return results_; }

  void complain(std::string_view text) { complaints_.emplace_back(results_.size(), text); }

  /// For a list whose items all start with a separator: the next result loses its first byte.
  void start_list() {
    flush();
    drops_separator_ = true;
  }
  void end_list() {
    flush();
    drops_separator_ = false;
  }

  /// An empty one with the same looks, for another thread to fill.
  [[nodiscard]] output sibling() const { return {results_look_, complaints_look_}; }

  /// For a sibling: what `flush_if_full` does, since it cannot write by itself.
  void when_full(std::function<void(output&)> hand_over) { hand_over_ = std::move(hand_over); }

  /// These throw `trouble`, as on a full disk.
  void flush() { write(*this); }
  void flush_with(output& other) {
    flush();
    write(other);
  }
  void flush_if_full() {
    // A sibling may have to wait for its turn, and so holds more.
    const std::size_t scale = hand_over_ ? 8 : 1;
    if (results_.size() < (scale * 64) << 10U && complaints_.size() < scale * 256) return;
    if (hand_over_) {
      hand_over_(*this);
    } else {
      flush();
    }
  }

  /// A line that the next one overwrites, and empty text removes. It is drawn only where standard
  /// error is a terminal and the results go elsewhere.
  void show_progress(std::string_view text, bool results_go_to_file = false);

 private:
  output(const look& results, const look& complaints)
      : results_look_(results), complaints_look_(complaints) {}

  void write(output& from);
  void write_results(std::string_view text);

  int results_descriptor_ = -1;
  int complaints_descriptor_ = -1;
  look results_look_;
  look complaints_look_;
  std::string results_;
  /// Each with the size that the results had then.
  std::vector<std::pair<std::size_t, std::string>> complaints_;
  std::function<void(output&)> hand_over_;
  std::size_t progress_size_ = 0;
  bool drops_separator_ = false;
};

}  // namespace urlward::cli
