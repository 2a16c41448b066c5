// The comments of a program or a configuration file. The marks of all common languages are known at
// once, since a wrong guess only changes a finding's severity.
#pragma once

#include "extract/sites/code_spans.hpp"

namespace urlward::extraction {

/// Appends the comments and docstrings in that part of the text, in order and in linear time.
void find_comments(std::string_view text, text_range code, std::vector<text_range>& comments);

}  // namespace urlward::extraction
