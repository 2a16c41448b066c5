#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include <urlward/result.hpp>

namespace urlward::text {

/// A bad argument, setting or file, which the caller can mend. Its message is safe to print. The
/// command turns it into status 2, the C API into its code, and Python into an exception.
class usage_error : public std::invalid_argument {
 public:
  explicit usage_error(const std::string& message, errc cause = errc::invalid_argument)
      : std::invalid_argument{message}, code(cause) {}

  errc code;
};

/// Returns the value, or throws `usage_error` with the error's message after `prefix`.
template <class Value>
Value or_throw(result<Value> outcome, const std::string& prefix = {}) {
  if (!outcome) throw usage_error{prefix + outcome.error().message, outcome.error().code};
  return *std::move(outcome);
}

/// Refuses a path with a NUL, at which the system would stop and open another file.
inline std::string checked_path(std::string path) {
  if (path.empty() || path.find('\0') != std::string::npos)
    throw usage_error{"a path is empty, or holds a NUL"};
  return path;
}

}  // namespace urlward::text
