// Lints the URLs of one text, which may come in pieces.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "extract/scan_file.hpp"
#include "extract/search.hpp"
#include "extract/sites/fix_sites.hpp"
#include "extract/suppressions.hpp"

namespace urlward::extraction {

inline dialect without_fixes() { return dialect::none; }

class document {
 public:
  /// `path` is the file's path within its project. It must outlive this.
  document(const linter& checker, std::string_view path, const syntax& kind,
           dialect_source for_fixes, const detail::scan_options& options,
           detail::suppression_handler on_bad_suppression = {})
      : checker_(detail::compiled_linter::of(checker)),
        path_(path),
        kind_(kind),
        dialect_(std::move(for_fixes)),
        options_(options),
        search_{checker_.limits().url, checker_.data().names.suffixes(), options.refang,
                options.bare_hosts},
        suppressions_(checker_, std::move(on_bad_suppression)) {}

  /// The findings' spans are in the URL. The finder stands at or before the URL's start.
  using visitor = std::function<void(const url_match&, std::vector<finding>&, position_finder&)>;

  /// Visits each URL of the next piece, if it has the evidence that it needs. The findings include
  /// the hidden notes.
  void read(const std::string& piece, bool more_follows, const visitor& visit);

  /// Fixes a whole text, and returns the number of fixes.
  std::uint64_t fix(std::string& text, bool unsafe_too) const;

  /// Moves the notes that nobody has asked to see out of the findings.
  std::vector<finding> take_hidden_notes(std::vector<finding>& findings) const;

 private:
  const detail::compiled_linter& checker_;
  std::string_view path_;
  const syntax& kind_;
  dialect_source dialect_;
  detail::scan_options options_;
  search_options search_;
  detail::position next_{1, 1};
  suppressions suppressions_;
};

/// Moves the spans of findings and of their edits, by a function on offsets.
void relocate(std::vector<finding>& findings,
              const std::function<std::size_t(std::size_t)>& locate);

}  // namespace urlward::extraction
