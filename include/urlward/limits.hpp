#pragma once

#include <cstddef>

namespace urlward {

/// Bounds the work that one input can cause.
struct limits {
  /// A URL may have this many bytes. More than 256 MiB is never accepted, since offsets have 32
  /// bits.
  std::size_t url = std::size_t{2} << 20;
  /// A host that is not ASCII may have this many bytes. IDNA takes time quadratic in its length.
  std::size_t idna_host = 2048;
  /// At most this many non-fatal errors of each code are collected for one URL.
  std::size_t errors_per_code = 100;
};

}  // namespace urlward
