// Writes lines to a stream that nobody may be reading, without making the writer wait.
#pragma once

#include <memory>
#include <string>

#include "process/signals.hpp"

namespace urlward::cli {

/// Any thread may use it. The main thread is woken when the queue has run empty, or has failed.
class log_queue {
 public:
  explicit log_queue(int file);

  /// Writes the lines at once if the stream takes them, and otherwise queues them for a thread. It
  /// does so even if the queue is full, so ask first. Returns false if the stream has failed.
  bool write(std::string lines);

  [[nodiscard]] bool is_full() const;
  /// Returns the number of writes that are still queued.
  [[nodiscard]] std::size_t waiting() const;
  /// Says why the stream has failed, or nothing.
  [[nodiscard]] std::string failure() const;

  /// Waits until nothing is queued, or for the deadline, a failure, SIGINT or SIGTERM.
  void flush(const blocked_signals& signals, blocked_signals::deadline until) const;

 private:
  struct state;
  /// The thread shares this, since it may be blocked when the program ends.
  std::shared_ptr<state> state_;
};

}  // namespace urlward::cli
