// Which of a rule's fixes may be made at the place where a URL stands. Nothing is changed unless
// the place is known to hold a link, and bytes are escaped or deleted only where both of its ends
// are marked.
#pragma once

#include "extract/url_use.hpp"

namespace urlward::extraction {

/// Whether the file is a document that the project may change.
bool may_be_fixed(const file_facts& file);

/// Takes from the findings each fix that must not be made at `url`.
void fit_fixes(std::vector<finding>& findings, const url_match& url, const file_facts& file,
               bool may_fix);

}  // namespace urlward::extraction
