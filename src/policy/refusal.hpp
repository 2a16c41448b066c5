#pragma once

#include <urlward/policy.hpp>

namespace urlward {

/// The first reason of a verdict that does not allow.
inline error as_error(const verdict& refusal) {
  const finding& first = refusal.reasons.front();
  return {first.rule == "no-answer" ? errc::lookup_failed : errc::refused, first.span,
          first.message};
}

}  // namespace urlward
