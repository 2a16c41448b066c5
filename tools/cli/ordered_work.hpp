// Runs tasks on several threads, and writes their output in the order in which they came. The
// thread that submits is one of them: it takes a task whenever it would otherwise wait. A task with
// much output calls `flush_if_full`, which waits for its turn and then writes.
#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

#include "output.hpp"
#include "status.hpp"

namespace urlward::cli {

class ordered_work {
 public:
  using task = std::function<status(output&)>;

  ordered_work(output& out, std::size_t threads)
      : out_(out), threads_(threads), spare_outputs_(threads) {}
  ordered_work(const ordered_work&) = delete;
  ordered_work& operator=(const ordered_work&) = delete;
  /// Waits for the tasks that have started, and drops the rest.
  ~ordered_work();

  /// How many tasks, with their output, are held at most: enough that the others have work
  /// while the thread with the oldest is held up.
  [[nodiscard]] std::size_t capacity() const { return 2 * threads_ + 20; }
  [[nodiscard]] bool is_idle() const { return jobs_.empty(); }

  /// Whether the other threads have work to last them a while. Waking one costs several tasks.
  [[nodiscard]] bool has_backlog();

  /// These three pass on what a task throws. `size` is the bytes of input that the task holds.
  void submit(task work, std::size_t size = 0);
  /// On this thread, so that the task may borrow its input. Its output still waits its turn.
  void run_now(task work, std::size_t size);
  /// Finishes and writes all that was submitted, and gives the highest status so far.
  status drain();

 private:
  struct job {
    task work;
    std::size_t size = 0;
    std::optional<output> written{};
    std::size_t thread = 0;
    status highest = status::ok;
    std::exception_ptr failure{};
    bool done = false;
  };

  void make_room(std::size_t size);
  void add_helper();
  void help(std::size_t thread);
  void run_next(std::size_t thread, std::unique_lock<std::mutex>& lock);
  void run(job& next, std::size_t thread, std::unique_lock<std::mutex>& lock);
  void write_early(const job& running, std::size_t thread, output& written);
  void collect_oldest(bool may_take_task = true);

  output& out_;
  std::size_t threads_;
  std::size_t size_held_ = 0;
  status highest_ = status::ok;
  std::vector<std::thread> helpers_;

  std::mutex mutex_;
  std::condition_variable submitted_;
  std::condition_variable finished_;
  std::condition_variable collected_;
  std::deque<job> jobs_;
  std::deque<job*> waiting_;                        // those that have not started
  std::vector<std::vector<output>> spare_outputs_;  // for each thread, those that are in its cache
  bool ending_ = false;
};

/// The number that was asked for, or for 0 that of the cores.
std::size_t thread_count(std::size_t asked);

inline constexpr std::size_t most_jobs = 256;

}  // namespace urlward::cli
