// Defanging, so that no mail reader or chat turns a URL into a link. `tidy` undoes all of it.
#pragma once

#include <string>
#include <string_view>

namespace urlward {

/// Returns the scheme with its colon, such as "hxxps:".
std::string defang_scheme(std::string_view scheme);

/// Writes each dot as "[.]".
std::string defang_host(std::string_view host);

/// Defangs the links inside any other part of a URL, and leaves the rest of it readable.
std::string defang_inner_links(std::string_view text);

}  // namespace urlward
