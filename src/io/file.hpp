// The files that the library keeps: small enough to be read whole.
#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/result.hpp>

namespace urlward::io {

/// As UTF-8 with LF line ends, however it was saved. Nothing if there is no such file in a folder
/// that exists.
result<std::optional<std::string>> read_file(const std::string& path);

/// Replaces the file's text, or makes the file. Other callers wait their `lock_timeout`, in any
/// process, and a reader or a kill sees all the old text or all the new. An error from `change`
/// leaves the file as it was.
result<void> update_file(const std::string& path, std::chrono::milliseconds lock_timeout,
                         const std::function<result<std::string>(std::string_view)>& change);

/// "path:line: what".
error damage(std::string_view path, std::size_t line, std::string_view what);

}  // namespace urlward::io
