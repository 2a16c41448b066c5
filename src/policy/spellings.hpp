// A URL as it is sent, and as servers read it. Denied patterns and URL prefixes are tried on each.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include <urlward/url.hpp>

namespace urlward {

/// Says what a list is for. Where an entry or a URL can be read in two ways, the one that refuses
/// more is taken.
enum class list_role : std::uint8_t { deny, allow };

/// Returns the text without the differences of letter case and of Unicode's normal forms.
std::string folded(std::string_view text);

inline bool is_ftp(const url_view& target) {
  return target.scheme() == "ftp" || target.scheme() == "ftps" || target.scheme() == "sftp";
}

/// An FTP client sends each segment as a command of its own. A segment such as "~", "%2Fetc" or
/// "C:" then starts anew in another folder, which the URL does not tell.
bool may_leave_ftp_folder(std::string_view path);

struct server_readings {
  std::set<std::string> paths;
  /// Each starts with "?", but for one that is empty.
  std::set<std::string> queries;
};

/// Returns what servers may make of the path and the query. `written_path` is the path before the
/// parser resolved dot segments, since a request target is sent with them.
///
/// Returns nothing if there are too many readings to try, or for a denial if an FTP path may leave
/// its folder. The URL must then be refused.
std::optional<server_readings> find_readings(const url_view& target,
                                             std::optional<std::string_view> written_path,
                                             list_role role);

/// Calls `visit` with the whole URL under each reading, and returns false as `find_readings` does.
[[nodiscard]] bool for_each_spelling(const url_view& target,
                                     std::optional<std::string_view> written_path,
                                     const std::function<void(std::string_view)>& visit);

}  // namespace urlward
