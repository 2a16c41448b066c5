#include "scan/document.hpp"

#include <utility>

#include "scan/finder.hpp"
#include "scan/findings.hpp"
#include "scan/fix_sites.hpp"

namespace urlward::cli {

void document::read(const std::string& piece, bool more_follows, const visitor& visit) {
  const position_finder at_start{piece, next_, line_end_of(piece)};
  position_finder positions = at_start;
  bool has_read_excuses = !setup_.heeds_suppressions;
  const auto read_excuses = [&] {
    if (!std::exchange(has_read_excuses, true)) excuses_.read(piece, at_start);
  };
  fix_sites sites{piece, dialect_};
  find_urls(piece, kind_, setup_.longest_url, [&](const found_url& url) {
    // Past the limit it was cut short, and nothing can vouch for it.
    std::vector<finding> findings =
        setup_.graded(url.text.size() > setup_.longest_url ? setup_.checker.lint(url.text)
                                                           : lint_found(setup_.checker, url));
    sites.fit_fixes(findings, url);
    if (!findings.empty()) {
      read_excuses();
      const std::uint64_t line = positions.at(url.start).line;
      std::erase_if(findings, [&](const finding& each) { return excuses_.cover(each.rule, line); });
    }
    if (!findings.empty() || !is_template(url)) visit(url, findings, positions);
  });
  if (!more_follows) return;
  read_excuses();
  next_ = positions.at(piece.size());
  // The next piece may start inside a block of code.
  if (dialect_ != dialect::text) dialect_ = dialect::none;
}

}  // namespace urlward::cli
