// Findings as code-scanning services and GitHub Actions take them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <urlward/lint.hpp>

#include "entry.hpp"

namespace urlward::cli {

/// SARIF 2.1.0 is written as it comes: the start, each result with a comma before it, and the end.
void append_sarif_start(std::string& out);
void append_sarif_result(std::string& out, std::string_view source, const region& where,
                         const finding& found);
/// `rules_seen` has one finding of each rule.
void append_sarif_end(std::string& out, const std::vector<finding>& rules_seen,
                      bool read_everything);

void append_github_annotation(std::string& out, std::string_view source, const region& where,
                              const finding& found);

}  // namespace urlward::cli
