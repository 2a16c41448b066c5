// Every finding that is dropped or lowered to a note because of where its URL stands.
#pragma once

#include "extract/url_use.hpp"
#include "lint/linter.hpp"

namespace urlward::extraction {

/// Returns the findings that count at the URL's place, or nothing if the text is no URL after all.
/// Without `lints`, the rules run only if it takes a finding to tell that.
std::optional<std::vector<finding>> judge(const detail::compiled_linter& checker,
                                          const url_match& url, const file_facts& file, bool lints);

}  // namespace urlward::extraction
