// The character classes of RFC 3986, appendix A, each without its "pct-encoded".
#pragma once

#include "text/ascii.hpp"

namespace urlward::rfc3986 {

using text::unreserved;
inline constexpr text::byte_set reg_name_bytes = unreserved.with("!$&'()*+,;=");
inline constexpr text::byte_set userinfo_bytes = reg_name_bytes.with(":");
inline constexpr text::byte_set path_bytes = userinfo_bytes.with("@/");
inline constexpr text::byte_set query_bytes = path_bytes.with("?");  // the fragment's too

}  // namespace urlward::rfc3986
