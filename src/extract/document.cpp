#include "extract/document.hpp"

#include "extract/sites/fetch_sites.hpp"

namespace urlward::extraction {

void document::read(const std::string& piece, bool more_follows, const visitor& visit) {
  position_finder positions{piece, next_};
  if (options_.heeds_suppressions) suppressions_.read(piece, positions);
  fix_sites fixes{piece, dialect_};
  fetch_sites fetches{piece, path_, kind_};
  find_urls(piece, kind_, search_, [&](url_match& url) {
    url.find_use = [&] { return fetches.use_of(url); };
    std::vector<finding> findings = checker_.lint_occurrence(url);
    fixes.fit_fixes(findings, url);
    std::erase_if(findings, [&](const finding& each) {
      return !url.admits(each) ||
             (!suppressions_.is_empty() &&
              suppressions_.silence(positions.at(url.start).line, each.rule)) ||
             std::ranges::count(options_.ignored_rules, each.rule) != 0;
    });
    if (url.is_reported(findings)) visit(url, findings, positions);
  });
  if (more_follows) next_ = positions.at(piece.size());
  suppressions_.finish_before(more_follows ? next_.line : UINT64_MAX);
  // The next piece may start inside a block of code.
  if (more_follows && dialect_() != dialect::text) dialect_ = without_fixes;
}

std::vector<finding> document::take_hidden_notes(std::vector<finding>& findings) const {
  const auto is_hidden = [&](const finding& each) { return checker_.is_hidden_note(each); };
  std::vector<finding> notes;
  std::ranges::copy_if(findings, std::back_inserter(notes), is_hidden);
  std::erase_if(findings, is_hidden);
  return notes;
}

std::uint64_t document::fix(std::string& text, bool unsafe_too) const {
  return lint::apply_fixes(text, unsafe_too, [&](const std::string& current, const auto& take) {
    document pass{*this};
    pass.suppressions_.stop_reporting();
    pass.read(current, false, [&](const url_match& url, auto& findings, auto& /*positions*/) {
      relocate(findings, std::bind_front(&url_match::locate, &url));
      take(findings);
    });
  });
}

void relocate(std::vector<finding>& findings,
              const std::function<std::size_t(std::size_t)>& locate) {
  const auto move = [&](byte_span& span) {
    span = {static_cast<std::uint32_t>(locate(span.start)),
            static_cast<std::uint32_t>(locate(span.end))};
  };
  for (finding& each : findings) {
    move(each.span);
    if (!each.fix) continue;
    for (text_edit& edit : each.fix->edits) move(edit.span);
  }
}

}  // namespace urlward::extraction
