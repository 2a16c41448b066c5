#pragma once

#include <cstdint>

#include <urlward/export.h>
#include <urlward/url.hpp>

namespace urlward {

enum class normal_level : std::uint8_t {
  /// The standard's own serialisation, and no more.
  standard,
  /// Also RFC 3986, sections 6.2.2 and 6.2.3. The endpoint, the decoded segments and the decoded
  /// pairs stay the same; reserved characters are never encoded or decoded.
  safe,
  /// For finding duplicates, and lossy: also without fragment, user information, tracking
  /// parameters or a trailing dot, and with the query sorted.
  key,
};

/// Under the URL's own standard. Each level is idempotent.
[[nodiscard]] URLWARD_API url normalize(const url_view& target,
                                        normal_level level = normal_level::safe);

}  // namespace urlward
