// Lints the URLs of one text, which may come in pieces.
#pragma once

#include "extract/scan_file.hpp"
#include "extract/search/search.hpp"
#include "extract/suppressions.hpp"
#include "extract/url_use.hpp"

namespace urlward::extraction {

class document {
 public:
  /// The path must outlive this.
  document(const linter& checker, const file_facts& file, const detail::scan_options& options,
           detail::suppression_handler on_bad_suppression = {})
      : checker_(detail::compiled_linter::of(checker)),
        file_(file),
        options_(options),
        search_{checker_.limits().url, checker_.data().names.suffixes(), options.refang,
                options.bare_hosts},
        suppressions_(checker_, std::move(on_bad_suppression)) {}

  /// Visits the URLs of the next piece in order. Returns false if its reader reached a limit.
  bool read(std::string_view piece, bool more_follows, const detail::url_handler& visit);

  /// Fixes a whole text, and returns the number of fixes.
  std::uint64_t fix(std::string& text, bool unsafe_too) const;

 private:
  void hand_on(const url_match& url, position_finder& positions, const detail::url_handler& visit);

  const detail::compiled_linter& checker_;
  file_facts file_;
  detail::scan_options options_;
  search_options search_;
  /// This takes about as long as searching a small file, so it waits until a fix is offered.
  std::optional<bool> may_fix_;
  detail::position next_{1, 1};
  suppressions suppressions_;
};

/// Moves the spans of findings and of their edits.
void relocate(std::vector<finding>& findings, const std::function<byte_span(byte_span)>& locate);

}  // namespace urlward::extraction
