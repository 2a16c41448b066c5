#include "output/thread_pool.hpp"

#include <system_error>

namespace urlward::cli {

thread_pool::thread_pool(output& out, std::size_t threads)
    : out_(out),
      threads_(threads != 0 ? threads
                            : std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1,
                                                      most_threads)) {}

thread_pool::~thread_pool() {
  {
    const std::scoped_lock lock{mutex_};
    ending_ = true;
  }
  submitted_.notify_all();
  collected_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void thread_pool::add(task work, double share, std::size_t bytes) {
  if (threads_ == 1) {
    run_here(work);
    return;
  }
  filling_.tasks.push_back(std::move(work));
  filling_.share += share;
  filling_.bytes += bytes;
  if (filling_.share >= 1) submit();
}

status thread_pool::drain() {
  if (!batches_.empty() && !filling_.tasks.empty()) submit();
  while (!batches_.empty()) collect_oldest();
  if (filling_.tasks.empty()) return highest_;
  // Less than one batch is done sooner than a thread starts.
  for (const task& work : std::exchange(filling_, {}).tasks) {
    highest_ = std::max(highest_, work(out_, 0));
    out_.flush_if_full();
  }
  return highest_;
}

void thread_pool::submit() {
  // Memory must grow neither with the number of threads nor with the length of the lines.
  constexpr std::size_t most_bytes_held = std::size_t{4} << 20U;
  while (batches_.size() >= capacity() ||
         (!batches_.empty() && bytes_held_ + filling_.bytes > most_bytes_held))
    collect_oldest();
  bytes_held_ += filling_.bytes;
  {
    const std::scoped_lock lock{mutex_};
    waiting_.push_back(&batches_.emplace_back(std::exchange(filling_, {})));
  }
  submitted_.notify_one();
  if (helpers_.size() >= std::min(threads_ - 1, batches_.size())) return;
  try {
    helpers_.emplace_back(&thread_pool::help, this, helpers_.size() + 1);
  } catch (const std::system_error&) {
    threads_ = helpers_.size() + 1;  // No more can be had, and the work is done all the same.
  }
}

void thread_pool::help(std::size_t thread) {
  for (std::unique_lock lock{mutex_};; run_next(thread, lock)) {
    submitted_.wait(lock, [&] { return ending_ || !waiting_.empty(); });
    if (ending_) return;
  }
}

void thread_pool::run_next(std::size_t thread, std::unique_lock<std::mutex>& lock) {
  batch& next = *waiting_.front();
  waiting_.pop_front();
  lock.unlock();
  // This is on the thread's own stack, since neighbours in the queue would share a cache line.
  output written =
      out_.sibling([this, &next, thread](output& full) { write_early(next, thread, full); });
  try {
    for (const task& work : next.tasks)
      next.highest = std::max(next.highest, work(written, thread));
  } catch (...) {
    next.failure = std::current_exception();
  }
  lock.lock();
  next.written = std::move(written);
  finished_.notify_one();
}

// While a batch is the oldest, nothing else writes, since the adding thread waits for it.
void thread_pool::write_early(const batch& running, std::size_t thread, output& written) {
  if (thread == 0) {
    // A later batch that was started now would wait for this one, on the same thread.
    while (&batches_.front() != &running) collect_oldest(false);
  } else {
    std::unique_lock lock{mutex_};
    collected_.wait(lock, [&] { return ending_ || &batches_.front() == &running; });
    if (ending_) throw std::runtime_error{"the work has ended"};
  }
  out_.flush_with(written);
}

void thread_pool::collect_oldest(bool may_run_batch) {
  std::unique_lock lock{mutex_};
  // Running a batch here may collect older ones, so the front can change.
  while (!batches_.front().written) {
    if (may_run_batch && !waiting_.empty()) {
      run_next(0, lock);
    } else {
      finished_.wait(lock);
    }
  }
  batch& oldest = batches_.front();
  lock.unlock();
  if (oldest.failure) std::rethrow_exception(oldest.failure);
  // NOLINTNEXTLINE(bugprone-unchecked-optional-access): the loop above waited for it
  out_.flush_with(*oldest.written);
  bytes_held_ -= oldest.bytes;
  highest_ = std::max(highest_, oldest.highest);
  lock.lock();
  batches_.pop_front();
  collected_.notify_all();
}

}  // namespace urlward::cli
