// Parsing without the vector path.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/parser.hpp>

#include "url/input.hpp"
#include "url/whatwg/parse.hpp"

namespace urlward {

/// Under RFC 3986, and resolved if there is a base.
std::optional<error> parse_reference(std::string_view text, const parse_options& options,
                                     std::string& buffer, std::string_view& href,
                                     detail::layout& layout);

/// `href` then lies in `text` or in `buffer`, which must hold neither the text nor the base. The
/// parts are written in place, since a copy would have to wait for them.
[[gnu::always_inline]] inline std::optional<error> parse_general(
    std::string_view text, standard which, const parse_options& options, std::string& buffer,
    std::string_view& href, detail::layout& layout) {
  if (!is_sound_request(text, which, options)) return check_request(text, which, options);
  if (which == standard::rfc3986) return parse_reference(text, options, buffer, href, layout);
  std::optional<error> failure = whatwg::parse(text, options, buffer, layout);
  href = buffer;
  return failure;
}

}  // namespace urlward
