#pragma once

#include <cstdint>

#include <urlward/export.h>
#include <urlward/url.hpp>

namespace urlward {

/// Chooses how far `normalize` goes.
enum class normal_level : std::uint8_t {
  /// This gives the standard's own serialisation, and no more.
  standard,
  /// This also applies RFC 3986, sections 6.2.2 and 6.2.3. The endpoint, the decoded segments and
  /// the decoded pairs stay the same, and reserved characters are never encoded or decoded.
  safe,
  /// This is lossy, and serves to find duplicates. It also drops the fragment, user information,
  /// tracking parameters and a trailing dot, and sorts the query.
  key,
};

/// Returns the normal form, under the URL's own standard. Each level is idempotent.
[[nodiscard]] URLWARD_API url normalize(const url_view& target,
                                        normal_level level = normal_level::safe);

}  // namespace urlward
