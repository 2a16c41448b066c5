// The texts in which a denied pattern is sought: a URL as it is sent, and as servers read it.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include <urlward/url.hpp>

namespace urlward {

/// Calls `visit` with each spelling of `target`. `written_path` is its path before the parser
/// resolved dot segments, since a request target is sent with them.
///
/// Returns false if there are too many spellings to try. The URL must then be refused.
[[nodiscard]] bool for_each_spelling(const url_view& target,
                                     std::optional<std::string_view> written_path,
                                     const std::function<void(std::string_view)>& visit);

}  // namespace urlward
