#include "ordered_work.hpp"

#include <pthread.h>
#include <sched.h>

#include <algorithm>
#include <stdexcept>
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
  collected_.notify_all();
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
  written.when_full([this, &next, thread](output& full) { write_early(next, thread, full); });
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

// While a task is the oldest, nothing else writes: the submitting thread waits for it.
void ordered_work::write_early(const job& running, std::size_t thread, output& written) {
  if (thread == 0) {
    // A later task that was taken now would wait for this one, on the same thread.
    while (&jobs_.front() != &running) collect_oldest(false);
  } else {
    std::unique_lock lock{mutex_};
    collected_.wait(lock, [&] { return ending_ || &jobs_.front() == &running; });
    if (ending_) throw std::runtime_error{"the work has ended"};
  }
  out_.flush_with(written);
}

void ordered_work::collect_oldest(bool may_take_task) {
  std::unique_lock lock{mutex_};
  while (!jobs_.front().done) {
    if (may_take_task && !waiting_.empty()) {
      run_next(0, lock);
    } else {
      finished_.wait(lock);
    }
  }
  job& first = jobs_.front();
  lock.unlock();
  if (first.failure) std::rethrow_exception(first.failure);
  if (first.written) out_.flush_with(*first.written);
  lock.lock();
  job oldest = std::move(first);
  jobs_.pop_front();
  collected_.notify_all();
  size_held_ -= oldest.size;
  highest_ = std::max(highest_, oldest.highest);
  if (!oldest.written) return;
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
