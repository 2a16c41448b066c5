#include "process/log_queue.hpp"

#include <poll.h>
#include <sys/stat.h>

#include <climits>
#include <deque>
#include <mutex>
#include <thread>

#include "io/descriptor.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t largest_queue = std::size_t{1} << 20U;

bool is_regular_file(int file) {
  struct stat about{};
  return fstat(file, &about) == 0 && S_ISREG(about.st_mode);
}

}  // namespace

struct log_queue::state {
  explicit state(int stream) : file(stream) {}

  /// O_NONBLOCK would tell too, but would change the stream for all who share it.
  [[nodiscard]] bool takes_at_once(std::size_t size) const {
    pollfd wanted{file, POLLOUT, 0};
    // A terminal that is ready may still have room for only a part.
    return is_file || (!is_terminal && size <= PIPE_BUF && poll(&wanted, 1, 0) == 1);
  }

  void write_queued() {
    std::unique_lock held{lock};
    while (!queue.empty() && failure.empty()) {
      const std::string& next = queue.front();
      held.unlock();
      const std::string cause = io::write_all(file, next) ? "" : io::last_error();
      held.lock();
      failure = cause;
      bytes -= next.size();
      queue.pop_front();
    }
    blocked_signals::wake();
  }

  int file;
  bool is_file = is_regular_file(file);
  bool is_terminal = isatty(file) != 0;
  std::mutex lock;
  /// A thread is at work for as long as this holds anything.
  std::deque<std::string> queue;
  std::size_t bytes = 0;
  std::string failure;
};

log_queue::log_queue(int file) : state_(std::make_shared<state>(file)) {}

bool log_queue::write(std::string lines) {
  const std::scoped_lock held{state_->lock};
  if (lines.empty() || !state_->failure.empty()) return state_->failure.empty();
  if (state_->queue.empty() && state_->takes_at_once(lines.size())) {
    if (!io::write_all(state_->file, lines)) state_->failure = io::last_error();
    return state_->failure.empty();
  }
  if (state_->queue.empty()) std::thread{&state::write_queued, state_}.detach();
  state_->bytes += lines.size();
  state_->queue.push_back(std::move(lines));
  return true;
}

bool log_queue::is_full() const {
  const std::scoped_lock held{state_->lock};
  return state_->failure.empty() && state_->bytes >= largest_queue;
}

std::size_t log_queue::waiting() const {
  const std::scoped_lock held{state_->lock};
  return state_->queue.size();
}

std::string log_queue::failure() const {
  const std::scoped_lock held{state_->lock};
  return state_->failure;
}

void log_queue::flush(const blocked_signals& signals, blocked_signals::deadline until) const {
  while (waiting() != 0 && failure().empty()) {
    const int number = signals.wait(until).si_signo;
    if (number == 0 || number == SIGINT || number == SIGTERM) return;
  }
}

}  // namespace urlward::cli
