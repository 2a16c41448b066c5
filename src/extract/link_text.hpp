// What a reader sees of a link.
#pragma once

#include "extract/search.hpp"

namespace urlward::extraction {

/// Nobody takes a longer text for an address.
inline constexpr std::size_t longest_link_text = 2048;

/// Drops tags, emphasis and invisible characters, and decodes escapes: those of a program's strings
/// only if `in_string`.
std::string without_markup(std::string_view markup, bool in_string = false);

inline std::string visible_text(const search& in, std::string_view markup) {
  return without_markup(markup.substr(0, longest_link_text), in.kind.is_program());
}

}  // namespace urlward::extraction
