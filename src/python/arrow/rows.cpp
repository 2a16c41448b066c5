#include "python/arrow/rows.hpp"

#include <sched.h>

#include <future>

namespace urlward::python::arrow {
namespace {

/// Fewer rows are done sooner than a thread starts.
constexpr std::size_t fewest_for_thread = 4096;
/// Signals are heard after this many rows of each thread.
constexpr std::size_t most_for_thread = std::size_t{1} << 16U;

/// A container or a job scheduler may grant fewer cores than the machine has.
std::size_t usable_cores() {
  cpu_set_t granted{};
  return sched_getaffinity(0, sizeof granted, &granted) == 0
             ? static_cast<std::size_t>(CPU_COUNT(&granted))
             : 1;
}

}  // namespace

void map_rows(array& made, column_reader& first, column_reader* second, std::size_t jobs,
              const std::function<row_worker()>& make_worker) {
  if (jobs == 0) jobs = usable_cores();
  const array empty = made;
  std::vector<row_worker> workers;
  std::deque<array> parts;
  for (bool has_more = true; has_more;) {
    const std::size_t most = jobs * most_for_thread;
    const std::span<const text_or_null> cells = first.read(most);
    const std::span<const text_or_null> others = second != nullptr ? second->read(most) : cells;
    if (others.size() != cells.size())
      throw std::invalid_argument{"the two columns differ in length"};
    has_more = cells.size() == most;
    const std::size_t threads = std::clamp<std::size_t>(cells.size() / fewest_for_thread, 1, jobs);
    while (workers.size() < threads) workers.push_back(make_worker());
    parts.resize(threads - 1, empty);
    const auto work = [&](std::size_t thread, array* to) {
      for (std::size_t row = cells.size() * thread / threads;
           row < cells.size() * (thread + 1) / threads; ++row)
        workers[thread](*to, cells[row], second != nullptr ? others[row] : std::nullopt);
    };
    without_gil([&] {
      // Work that gets no thread is done when it is waited for.
      std::vector<std::future<void>> running;
      for (std::size_t thread = 1; thread < threads; ++thread)
        running.push_back(std::async(std::launch::async | std::launch::deferred, work, thread,
                                     &parts[thread - 1]));
      work(0, &made);
      for (std::size_t i = 0; i < running.size(); ++i) {
        running[i].get();
        made.take_rows(parts[i]);
      }
    });
    if (PyErr_CheckSignals() != 0) throw nb::python_error{};
  }
}

}  // namespace urlward::python::arrow
