// Defanging, so that no mail reader or chat turns a URL into a link. `tidy` undoes all of it.
// Like all of `detail`, this serves the command and may change in any release.
#pragma once

#include <string>
#include <string_view>

#include <urlward/export.h>

namespace urlward::detail {

/// Returns the scheme with its colon, such as "hxxps:".
URLWARD_API std::string defang_scheme(std::string_view scheme);

/// Writes each dot as "[.]".
URLWARD_API std::string defang_host(std::string_view host);

/// Defangs the links inside any other part of a URL, and leaves the rest of it readable.
URLWARD_API std::string defang_inner_links(std::string_view text);

}  // namespace urlward::detail
