// The names that every part of the command uses.
#pragma once

#include <cstdint>
#include <cstdlib>
#include <span>
#include <string>

#include <urlward/display.hpp>

#include "text/ascii.hpp"
#include "text/describe.hpp"
#include "text/usage_error.hpp"
#include "text/utf8.hpp"

namespace urlward::cli {

using namespace text;

using arguments = std::span<const std::string>;

/// Returns empty text for a variable that is not set.
inline std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return value == nullptr ? "" : value;
}

/// The exit status. When several apply, the highest wins.
enum class status : std::uint8_t { ok = 0, findings = 1, usage_error = 2, failed = 3 };

}  // namespace urlward::cli
