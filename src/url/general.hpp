// Parsing without the fast path.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/parser.hpp>

#include "url/input.hpp"
#include "url/rfc3986/parse.hpp"
#include "url/whatwg/parse.hpp"

namespace urlward {

/// Afterwards `href` lies in `text` or in `buffer`, which must hold neither the text nor the base.
/// The layout is written in place, since copying it would stall on store forwarding.
[[gnu::always_inline]] inline std::optional<error> parse_general(
    std::string_view text, standard which, const parse_options& options, std::string& buffer,
    std::string_view& href, detail::layout& layout) {
  if (!is_sound_request(text, which, options)) return check_request(text, which, options);
  if (which == standard::rfc3986)
    return rfc3986::parse_reference(text, options, buffer, href, layout);
  std::optional<error> failure = whatwg::parse(text, options, buffer, layout);
  href = buffer;
  return failure;
}

}  // namespace urlward
