// The main thread waits for signals, and other threads wake it with one.
#pragma once

#include <chrono>
#include <csignal>
#include <initializer_list>
#include <optional>

namespace urlward::cli {

/// Blocks these signals and SIGCHLD, so that they can be waited for. Make it before any thread.
class blocked_signals {
 public:
  using deadline = std::optional<std::chrono::steady_clock::time_point>;

  explicit blocked_signals(std::initializer_list<int> numbers);

  /// Returns the signal 0 once the deadline has passed.
  [[nodiscard]] siginfo_t wait(deadline until = {}) const;
  /// Ends a `wait` with a SIGCHLD, from any thread.
  static void wake();
  /// Gives a forked child the mask from before.
  void restore() const;

 private:
  sigset_t blocked_{};
  sigset_t before_{};
};

}  // namespace urlward::cli
