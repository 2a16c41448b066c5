// The placeholders in a template, such as ${HOST}, {host}, %s and <your-domain>.
#pragma once

#include <string_view>

namespace urlward::extraction {

struct placeholder_site {
  /// The URL's last byte so far.
  char before;
  bool in_authority;
  /// What would close the string that the URL stands in, or NUL.
  char closer;
};

/// Returns the size of the placeholder at the start of `rest`, or 0.
std::size_t placeholder_size(std::string_view rest, const placeholder_site& site);

}  // namespace urlward::extraction
