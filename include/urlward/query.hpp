#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>

namespace urlward {

/// Holds one decoded pair of a query.
struct query_parameter {
  std::string name;
  /// The value is absent for `flag`, and empty for `flag=`. The URL Standard reads both as empty.
  std::optional<std::string> value;

  friend bool operator==(const query_parameter&, const query_parameter&) = default;
};

/// Reads a query, without its "?", as application/x-www-form-urlencoded. The text that it gives
/// is valid UTF-8: bytes that are not become U+FFFD.
[[nodiscard]] URLWARD_API std::vector<query_parameter> parse_query(std::string_view query);

/// Returns the bytes that a part stands for, which need not be UTF-8 or safe to print. A "%" that
/// starts no escape stays, and so does "+".
[[nodiscard]] URLWARD_API std::string percent_decode(std::string_view part);

}  // namespace urlward
