// Runs tasks on several threads, and writes their output in the order in which they were added.
// The thread that adds them is one of the workers: it runs a batch whenever it would have to wait.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <mutex>
#include <optional>
#include <thread>

#include "output/output.hpp"

namespace urlward::cli {

inline constexpr std::size_t most_threads = 256;

/// Each function passes on what a task throws.
class thread_pool {
 public:
  /// A task gets its output and the number of its thread. If it has much to write, it calls
  /// `flush_if_full`, which waits for its turn.
  using task = std::function<status(output&, std::size_t)>;

  /// For 0 `threads` there is one for each core.
  thread_pool(output& out, std::size_t threads);
  thread_pool(const thread_pool&) = delete;
  thread_pool& operator=(const thread_pool&) = delete;
  /// Waits for the batches that have started, and drops the rest.
  ~thread_pool();

  [[nodiscard]] std::size_t threads() const { return threads_; }
  /// This many batches are held at most, so that threads have work while the oldest is held up.
  [[nodiscard]] std::size_t capacity() const { return 2 * threads_ + 20; }

  /// Waking a thread costs more than a small task, so tasks are put into batches. `share` is the
  /// part of a batch that this task fills, and `bytes` is the memory that it holds.
  void add(task work, double share, std::size_t bytes = 0);

  /// Runs a task on this thread, after all earlier ones. It may therefore borrow its input.
  void run_here(const auto& work) {
    drain();
    const status outcome = work(out_, 0);
    highest_ = std::max(highest_, outcome);
    out_.flush_if_full();
  }

  /// Finishes all tasks, and returns the highest status so far.
  status drain();

 private:
  struct batch {
    std::vector<task> tasks;
    double share = 0;
    std::size_t bytes = 0;
    std::optional<output> written;
    status highest = status::ok;
    std::exception_ptr failure;
  };

  void submit();
  void help(std::size_t thread);
  void run_next(std::size_t thread, std::unique_lock<std::mutex>& lock);
  void write_early(const batch& running, std::size_t thread, output& written);
  void collect_oldest(bool may_run_batch = true);

  output& out_;
  std::size_t threads_;
  batch filling_;
  std::size_t bytes_held_ = 0;
  status highest_ = status::ok;
  std::vector<std::thread> helpers_;

  std::mutex mutex_;
  std::condition_variable submitted_;
  std::condition_variable finished_;
  std::condition_variable collected_;
  std::deque<batch> batches_;
  /// These are the batches that have not started.
  std::deque<batch*> waiting_;
  bool ending_ = false;
};

}  // namespace urlward::cli
