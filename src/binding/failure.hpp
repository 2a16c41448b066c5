// Inside the C API and the Python module, errors travel to the boundary as exceptions.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <utility>

#include <urlward/result.hpp>

namespace urlward::binding {

class failure : public std::runtime_error {
 public:
  explicit failure(const error& cause)
      : std::runtime_error{cause.message}, code(cause.code), span(cause.span) {}

  errc code;
  byte_span span;
};

template <class Value>
Value or_throw(result<Value> outcome) {
  if (!outcome) throw failure{outcome.error()};
  return *std::move(outcome);
}

/// The system would stop at a NUL, and open another file.
inline std::optional<std::string> checked_path(std::optional<std::string> path) {
  if (path && (path->empty() || path->find('\0') != std::string::npos))
    throw std::invalid_argument{"a path is empty, or holds a NUL"};
  return path;
}

}  // namespace urlward::binding
