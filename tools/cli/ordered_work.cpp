#include "ordered_work.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <system_error>

namespace urlward::cli {
namespace {

// Memory must grow neither with the threads nor with the length of the lines.
constexpr std::size_t most_input_held = std::size_t{4} << 20U;
constexpr std::size_t largest_spare = std::size_t{1} << 20U;

/// Some schedulers, as in small virtual machines, leave a new thread on its parent's core for
/// longer than a whole list takes. This moves it once, and leaves it free.
void move_to_another_core([[maybe_unused]] std::thread& helper) {
#ifdef __linux__
  cpu_set_t allowed;
  const int here = sched_getcpu();
  if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  cpu_set_t others = allowed;
  CPU_CLR(static_cast<std::size_t>(here), &others);
  if (pthread_setaffinity_np(helper.native_handle(), sizeof others, &others) == 0)
    pthread_setaffinity_np(helper.native_handle(), sizeof allowed, &allowed);
#endif
}

}  // namespace

ordered_work::~ordered_work() {
  {
    const std::scoped_lock lock{mutex_};
    ending_ = true;
  }
  submitted_.notify_all();
  for (std::thread& helper : helpers_) helper.join();
}

void ordered_work::submit(task work, std::size_t size) {
  make_room(size);
  {
    const std::scoped_lock lock{mutex_};
    waiting_.push_back(&jobs_.emplace_back(job{std::move(work), size}));
  }
  submitted_.notify_one();
  if (helpers_.size() < std::min(threads_ - 1, jobs_.size())) add_helper();
}

bool ordered_work::has_backlog() {
  const std::scoped_lock lock{mutex_};
  return waiting_.size() >= capacity() / 2;
}

void ordered_work::run_now(task work, std::size_t size) {
  make_room(size);
  std::unique_lock lock{mutex_};
  run(jobs_.emplace_back(job{std::move(work), size}), 0, lock);
  // Their memory then serves the next tasks, while it is still in the cache.
  while (!jobs_.empty() && jobs_.front().done) {
    lock.unlock();
    collect_oldest();
    lock.lock();
  }
}

void ordered_work::make_room(std::size_t size) {
  while (jobs_.size() >= capacity() || (!jobs_.empty() && size_held_ + size > most_input_held))
    collect_oldest();
  size_held_ += size;
}

void ordered_work::add_helper() {
  try {
    move_to_another_core(helpers_.emplace_back(&ordered_work::help, this, helpers_.size() + 1));
  } catch (const std::system_error&) {
    threads_ = helpers_.size() + 1;  // no more can be had, and the work is done all the same
  }
}

void ordered_work::help(std::size_t thread) {
  for (std::unique_lock lock{mutex_};; run_next(thread, lock)) {
    submitted_.wait(lock, [&] { return ending_ || !waiting_.empty(); });
    if (ending_) return;
  }
}

void ordered_work::run_next(std::size_t thread, std::unique_lock<std::mutex>& lock) {
  job& next = *waiting_.front();
  waiting_.pop_front();
  run(next, thread, lock);
}

void ordered_work::run(job& next, std::size_t thread, std::unique_lock<std::mutex>& lock) {
  std::vector<output>& spare = spare_outputs_[thread];
  // On this thread's stack, since neighbours in the queue would share a cache line.
  output written = spare.empty() ? out_.sibling() : std::move(spare.back());
  if (!spare.empty()) spare.pop_back();
  lock.unlock();
  try {
    next.highest = next.work(written);
  } catch (...) {
    next.failure = std::current_exception();
  }
  next.written = std::move(written);
  next.thread = thread;
  lock.lock();
  next.done = true;
  finished_.notify_one();
}

void ordered_work::collect_oldest() {
  std::unique_lock lock{mutex_};
  while (!jobs_.front().done) {
    if (!waiting_.empty()) {
      run_next(0, lock);
    } else {
      finished_.wait(lock);
    }
  }
  job oldest = std::move(jobs_.front());
  jobs_.pop_front();
  lock.unlock();
  size_held_ -= oldest.size;
  if (oldest.failure) std::rethrow_exception(oldest.failure);
  highest_ = std::max(highest_, oldest.highest);
  if (!oldest.written) return;
  out_.flush_with(*oldest.written);
  lock.lock();
  std::vector<output>& spare = spare_outputs_[oldest.thread];
  if (spare.size() < capacity() / threads_ && oldest.written->results().capacity() <= largest_spare)
    spare.push_back(*std::move(oldest.written));
}

status ordered_work::drain() {
  while (!jobs_.empty()) collect_oldest();
  return highest_;
}

std::size_t thread_count(std::size_t asked) {
  return asked != 0 ? asked
                    : std::clamp<std::size_t>(std::thread::hardware_concurrency(), 1, most_jobs);
}

}  // namespace urlward::cli
