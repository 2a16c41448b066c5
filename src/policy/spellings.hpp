// A URL as it is sent, and as servers read it. Denied patterns and URL prefixes are tried on each.
#pragma once

#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <urlward/url.hpp>

namespace urlward {

struct server_readings {
  std::set<std::string> paths;
  /// Each starts with "?", but for one that is empty.
  std::set<std::string> queries;
};

/// Returns what servers may make of the path and the query. `written_path` is the path before the
/// parser resolved dot segments, since a request target is sent with them.
///
/// Returns nothing if there are too many readings to try. The URL must then be refused.
std::optional<server_readings> find_readings(const url_view& target,
                                             std::optional<std::string_view> written_path);

/// Calls `visit` with the whole URL under each reading, and returns false if there are too many.
[[nodiscard]] bool for_each_spelling(const url_view& target,
                                     std::optional<std::string_view> written_path,
                                     const std::function<void(std::string_view)>& visit);

}  // namespace urlward
