// Parsing without the vector path.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/parser.hpp>

namespace urlward {

/// `href` then lies in `text` or in `buffer`, which must hold neither the text nor the base. The
/// parts are written in place, since a copy would have to wait for them.
std::optional<error> parse_general(std::string_view text, standard which,
                                   const parse_options& options, std::string& buffer,
                                   std::string_view& href, detail::layout& layout);

}  // namespace urlward
