// URLs that no mail reader or chat turns into a link. --refang undoes all of it.
#pragma once

#include <string>
#include <string_view>

namespace urlward::cli {

/// With its colon.
std::string defanged_scheme(std::string_view scheme);

std::string defanged_host(std::string_view host);

/// Defangs the links inside any other part of a URL, and leaves the rest of it readable.
std::string defanged_inner_links(std::string_view text);

}  // namespace urlward::cli
