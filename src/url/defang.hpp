// Defanging, so that no mail reader or chat turns a URL into a link. `tidy` undoes all of it.
#pragma once

#include <string>
#include <string_view>

namespace urlward {

/// One way to defang a piece of a URL, such as "[.]" for ".".
struct defang_mark {
  std::string_view written;
  std::string_view meant;
};

/// These return the mark at the start of `rest`, or null. "hxxp.example" is a host, so a scheme
/// counts only before its colon.
const defang_mark* find_scheme_mark(std::string_view rest);
const defang_mark* find_mark(std::string_view rest, bool in_path);

/// Returns the defanged scheme that `before` ends in, or null.
const defang_mark* find_scheme_mark_at_end(std::string_view before);

/// Returns the scheme with its colon, such as "hxxps:".
std::string defang_scheme(std::string_view scheme);

/// Writes each dot as "[.]".
std::string defang_host(std::string_view host);

/// Defangs the links inside any other part of a URL, and leaves the rest of it readable.
std::string defang_inner_links(std::string_view text);

}  // namespace urlward
