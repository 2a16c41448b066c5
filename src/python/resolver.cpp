#include "python/resolver.hpp"

#include <pthread.h>

#include <atomic>
#include <thread>

#include <urlward/display.hpp>

#include "policy/policy.hpp"
#include "python/module.hpp"

namespace urlward::python {
namespace {

using namespace std::chrono_literals;

// A thread that is not Python's would crash if it asked a finalised interpreter for the GIL. So the
// exit waits for those that are asking, and lets no more in.
std::atomic<bool> is_exiting = false;
std::atomic<int> asking_for_gil = 0;

void shut_threads_out() {
  is_exiting = true;
  const gil_released released;
  while (asking_for_gil != 0) std::this_thread::sleep_for(1ms);
}

/// Does the work with the GIL, on any thread, unless the interpreter is exiting.
template <class Work>
void on_any_thread(const Work& work) {
  ++asking_for_gil;
  std::optional<PyGILState_STATE> before;
  if (!is_exiting) before = or_sleep(PyGILState_Ensure);
  --asking_for_gil;
  if (!before) return;
  const auto release = [](const PyGILState_STATE* state) {
    or_sleep([state] { PyGILState_Release(*state); });
  };
  const std::unique_ptr<const PyGILState_STATE, decltype(release)> held{&*before, release};
  work();
}

/// A reference that any thread may copy and drop.
using shared_object = std::shared_ptr<PyObject>;

shared_object share(nb::handle object) {
  return {object.inc_ref().ptr(),
          [](PyObject* last) { on_any_thread([last] { or_sleep([last] { Py_DECREF(last); }); }); }};
}

/// Carries an exception to each caller who shares the look-up. A `python_error` serves only one.
struct raised : std::exception {
  explicit raised(nb::handle thrown) : value(share(thrown)) {}
  shared_object value;
};

/// Runs the user's function in the context of the caller who asked first.
dns_result ask(nb::handle run, const nb::tuple& arguments) try {
  return parse_addresses(to_texts(call(run, arguments), "a resolver's answer"));
} catch (const nb::python_error& fault) {
  if (!fault.matches(PyExc_OSError)) throw raised{fault.value()};
  return error{errc::lookup_failed, {}, printable(input{nb::str{fault.value()}}.utf8())};
}

/// Each `object.method` is a new object, and so is known by its two parts.
std::string identity_of(nb::handle function) {
  const auto number = [](nb::handle object) {
    return std::to_string(reinterpret_cast<std::uintptr_t>(object.ptr())) + ' ';
  };
  if (!PyMethod_Check(function.ptr())) return number(function);
  return number(PyMethod_Self(function.ptr())) + number(PyMethod_Function(function.ptr()));
}

std::unique_ptr<lookup> start(const mapped_host& name, std::uint16_t port, nb::handle function,
                              lookup::callback on_answer) {
  if (function.is_none()) return std::make_unique<lookup>(name, std::move(on_answer));
  const auto work = [run = share(checked(PyContext_CopyCurrent()).attr("run")),
                     arguments = share(nb::make_tuple(function, name.ascii(), port))] {
    dns_result answer = error{errc::lookup_failed, {}, "Python is exiting"};
    on_any_thread([&] { answer = ask(run.get(), nb::borrow<nb::tuple>(arguments.get())); });
    return answer;
  };
  return std::make_unique<lookup>(
      name, lookup::source{identity_of(function) + std::to_string(port), work},
      std::move(on_answer));
}

template <class Answer>
dns_result raising(const Answer& answer) try {
  return answer();
} catch (const raised& fault) {
  const nb::handle value{fault.value.get()};
  PyErr_SetObject(value.type().ptr(), value.ptr());
  throw nb::python_error{};
}

dns_result resolve(const mapped_host& name, std::uint16_t port, std::chrono::milliseconds timeout,
                   nb::handle function) {
  // A handler that runs at exit may still send something.
  if (is_exiting && !function.is_none())
    return raising([&] { return ask(function, nb::make_tuple(name.ascii(), port)); });
  const std::unique_ptr<lookup> pending = start(name, port, function, {});
  for (constexpr auto step = 100ms; timeout > 0ms; timeout -= step) {
    if (without_gil([&] { return pending->wait_for(std::min(timeout, step)); })) break;
    if (PyErr_CheckSignals() != 0) throw nb::python_error{};
  }
  return answer_of(*pending);
}

}  // namespace

resolver to_resolver(nb::handle function) {
  // The handle holds no reference, so that copying it needs no GIL. The caller's frame keeps the
  // function alive.
  return [function, gil = gil_claim{}](const mapped_host& name, std::uint16_t port,
                                       std::chrono::milliseconds timeout) {
    return gil.hold([&] { return resolve(name, port, timeout, function); });
  };
}

std::unique_ptr<lookup> start_lookup(const mapped_host& name, std::uint16_t port,
                                     nb::handle function, nb::handle on_answer) {
  return start(name, port, function, [wake = share(on_answer)] {
    on_any_thread([&] {
      try {
        call(wake.get(), nb::tuple{});
      } catch (nb::python_error& fault) {
        fault.discard_as_unraisable(wake.get());
      }
    });
  });
}

dns_result answer_of(const lookup& pending) {
  return raising([&] { return pending.answer(); });
}

void bind_resolver(nb::module_& core) {
  const nb::class_<lookup> bound{core, "Lookup"};
  nb::module_::import_("atexit").attr("register")(nb::cpp_function(shut_threads_out));
  pthread_atfork(nullptr, nullptr, [] { asking_for_gil = 0; });
}

}  // namespace urlward::python
