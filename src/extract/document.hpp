// Lints the URLs of one text, which may come in pieces.
#pragma once

#include <functional>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include <urlward/detail/scan.hpp>

#include "extract/fix_sites.hpp"
#include "extract/search.hpp"
#include "lint/linter.hpp"
#include "text/lines.hpp"

namespace urlward::extraction {

/// Turns offsets in a text into lines and columns. It walks forward only.
class position_finder {
 public:
  /// `first` is where the text starts in its file.
  position_finder(std::string_view text, detail::position first)
      : text_(text), line_end_(line_end_of(text)), here_(first) {}

  /// `offset` must be no less than in the last call.
  detail::position at(std::size_t offset);

 private:
  std::string_view text_;
  char line_end_;
  std::size_t offset_ = 0;
  detail::position here_;
};

inline dialect without_fixes() { return dialect::none; }

class document {
 public:
  document(const linter& checker, const syntax& kind, dialect_source for_fixes,
           const detail::scan_options& options)
      : checker_(detail::compiled_linter::of(checker)),
        kind_(kind),
        dialect_(std::move(for_fixes)),
        heeds_suppressions_(options.heeds_suppressions),
        search_{checker_.limits().url, checker_.data().names.suffixes(), options.refang,
                options.bare_hosts} {}

  /// The findings' spans are in the URL. The finder stands at or before the URL's start.
  using visitor = std::function<void(const url_match&, std::vector<finding>&, position_finder&)>;

  /// Visits each URL of the next piece, if it has the evidence that it needs.
  void read(const std::string& piece, bool more_follows, const visitor& visit);

  /// Fixes a whole text, and returns the number of fixes.
  std::uint64_t fix(std::string& text, bool unsafe_too) const;

 private:
  void read_suppressions(std::string_view text, position_finder positions);

  const detail::compiled_linter& checker_;
  const syntax& kind_;
  dialect_source dialect_;
  bool heeds_suppressions_;
  search_options search_;
  detail::position next_{1, 1};
  /// Pairs of a line and a rule that "urlward: ignore[rule]" silences there.
  std::set<std::pair<std::uint64_t, std::string>> suppressed_;
};

/// Moves the spans of findings and of their edits, by a function on offsets.
void relocate(std::vector<finding>& findings,
              const std::function<std::size_t(std::size_t)>& locate);

}  // namespace urlward::extraction
