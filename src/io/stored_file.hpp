// The files that the library stores, which are small enough to be read whole.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/result.hpp>

namespace urlward::io {

/// Returns the text in UTF-8 with LF line ends, however it was saved. Returns nothing if the folder
/// exists but has no such file.
result<std::optional<std::string>> read_file(const std::string& path);

/// Replaces the file's text under a lock, or makes the file. Other writers, in any process, wait up
/// to `lock_timeout`. An error from `change` leaves the file as it was.
result<void> update_file(const std::string& path, std::chrono::milliseconds lock_timeout,
                         const std::function<result<std::string>(std::string_view)>& change);

/// Makes the error "path:line: what".
error damage(std::string_view path, std::uint64_t line, std::string_view what);

}  // namespace urlward::io
