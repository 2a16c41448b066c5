// Findings as code-scanning services and GitHub Actions take them.
#pragma once

#include "output/diagnostic.hpp"
#include "output/finding_key.hpp"

namespace urlward::cli {

/// SARIF 2.1.0 is streamed, so that no tree of all findings is held. It has a start, results
/// that each begin with a comma, and an end.
void append_sarif_start(std::string& out);

struct sarif_result {
  std::string_view source;
  const finding& found;
  const std::function<region(byte_span)>& locate;
  /// These two make the fingerprint. The ordinal counts the file's findings with that key, from 1.
  const finding_key& key;
  std::uint64_t ordinal;
  bool with_fix;
};
void append_sarif_result(std::string& out, const sarif_result& one);
/// `rules_seen` has one finding of each rule.
void append_sarif_end(std::string& out, const std::vector<finding>& rules_seen,
                      bool read_everything);

void append_github_annotation(std::string& out, std::string_view source, const region& where,
                              const finding& found);

}  // namespace urlward::cli
