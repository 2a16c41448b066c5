// Python's side of look-ups: a user's `resolver=`, and waiting that Ctrl-C or a loop can end.
#pragma once

#include "policy/lookup.hpp"
#include "python/convert.hpp"

namespace urlward::python {

/// Takes a user's function, or None for the system's resolver. The result is for the calling
/// thread, once that has released the GIL.
resolver to_resolver(nb::handle function);

/// Starts a look-up for an event loop. `on_answer` is called without arguments, on any thread.
std::unique_ptr<lookup> start_lookup(const mapped_host& name, std::uint16_t port,
                                     nb::handle function, nb::handle on_answer);

/// Needs the GIL, and raises what the user's function raised.
dns_result answer_of(const lookup& pending);

}  // namespace urlward::python
