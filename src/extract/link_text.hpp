// What a reader sees of a link.
#pragma once

#include "extract/search.hpp"

namespace urlward::extraction {

/// Nobody takes a longer text for an address.
inline constexpr std::size_t longest_link_text = 2048;

/// Drops tags, emphasis and invisible characters, and decodes the escapes of markup and the `known`
/// ones.
std::string without_markup(std::string_view markup, escapes known = {});

inline std::string visible_text(const search& in, std::string_view markup) {
  const bool in_string = in.kind.is_program();
  return without_markup(markup.substr(0, longest_link_text),
                        {.strings = in_string, .joins = in_string});
}

}  // namespace urlward::extraction
