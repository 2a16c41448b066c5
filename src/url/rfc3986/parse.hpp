// The general parser for RFC 3986, and the resolution of references (section 5).
#pragma once

#include <string_view>

#include <urlward/parser.hpp>

namespace urlward::rfc3986 {

/// Matches "URI", or "URI-reference" where the options admit one. The offsets are into `input`,
/// whose length the caller has checked.
result<detail::layout> parse(std::string_view input, const parse_options& options);

/// Parses the text, and resolves it if there is a base. `href` then lies in `text` or in `buffer`.
std::optional<error> parse_reference(std::string_view text, const parse_options& options,
                                     std::string& buffer, std::string_view& href,
                                     detail::layout& layout);

/// This is section 5.2.4.
std::string remove_dot_segments(std::string_view path);

}  // namespace urlward::rfc3986
