// At exit, CPython before 3.14 ends a daemon thread that wants the GIL by unwinding its stack,
// which C++ without the GIL cannot survive. So whatever may take the GIL or run Python code goes
// through here, and such a thread sleeps until the process ends, as it does in later versions.
#pragma once

#include <unistd.h>

#include <memory>

#include <nanobind/nanobind.h>

namespace urlward::python {

/// This wraps one call into CPython, which throws nothing but that forced unwinding.
template <class Call>
auto or_sleep(const Call& call) noexcept {
  try {
    return call();
  } catch (...) {
    for (;;) pause();
  }
}

class gil_released {
 public:
  gil_released() : state_(PyEval_SaveThread()) {}
  gil_released(const gil_released&) = delete;
  gil_released& operator=(const gil_released&) = delete;
  ~gil_released() {
    or_sleep([this] { PyEval_RestoreThread(state_); });
  }

 private:
  PyThreadState* state_;
};

/// A callback uses this to take the GIL back in a thread that has released it. Make it while the
/// GIL is still held.
class gil_claim {
 public:
  template <class Work>
  auto hold(const Work& work) const {  // NOLINT(modernize-use-nodiscard): most work has no result
    or_sleep([this] { PyEval_RestoreThread(state_); });
    const std::unique_ptr<PyThreadState, void (*)(PyThreadState*)> held{
        state_, [](PyThreadState* /*own*/) { PyEval_SaveThread(); }};
    return work();
  }

 private:
  PyThreadState* state_ = PyThreadState_Get();
};

}  // namespace urlward::python
