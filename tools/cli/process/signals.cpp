#include "process/signals.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>

namespace urlward::cli {

blocked_signals::blocked_signals(std::initializer_list<int> numbers) {
  // A parent may have left it ignored, which would lose a child's status.
  static_cast<void>(std::signal(SIGCHLD, SIG_DFL));
  sigemptyset(&blocked_);
  sigaddset(&blocked_, SIGCHLD);
  for (const int number : numbers) sigaddset(&blocked_, number);
  pthread_sigmask(SIG_BLOCK, &blocked_, &before_);
}

siginfo_t blocked_signals::wait(deadline until) const {
  using namespace std::chrono;
  // The wait is interrupted when a stopped process goes on.
  for (siginfo_t caught{};;) {
    const nanoseconds left = until ? std::max(*until - steady_clock::now(), 0ns) : 0ns;
    const timespec limit{left / 1s, (left % 1s).count()};
    if (sigtimedwait(&blocked_, &caught, until ? &limit : nullptr) >= 0) return caught;
    if (errno == EAGAIN) return {};
  }
}

void blocked_signals::wake() { kill(getpid(), SIGCHLD); }

void blocked_signals::restore() const { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace urlward::cli
