#include "extract/document.hpp"

#include "extract/filter.hpp"
#include "extract/fixes.hpp"

namespace urlward::extraction {
namespace {

/// A shell drops NULs, so they must not hide a URL.
region without_nuls(const region& whole) {
  const auto kept = std::make_shared<passage>(whole.from);
  for (const std::string_view piece : split{whole.text(), '\0'})
    kept->copy(span_of(piece, whole.text()).start, span_of(piece, whole.text()).end);
  return whole.over(kept);
}

}  // namespace

bool document::read(std::string_view piece, bool more_follows, const detail::url_handler& visit) {
  position_finder positions{piece, next_};
  if (options_.heeds_suppressions) suppressions_.read(piece, positions);
  file_.text = piece;
  if (file_.path.ends_with(".rs"))
    file_.tests_start = std::min(piece.find("\n#[cfg(test)]\nmod test"), piece.find("\n#[test]"));
  region whole{.from = std::make_shared<passage>(piece),
               .end = piece.size(),
               .is_in_mail = options_.is_mail_part};
  whole.is_report = options_.bare_hosts || options_.refang;
  if (options_.links_www) whole.names = bare_names::with_www;
  if (options_.may_fix) whole.fixes = file_.format->fixes;
  if (file_.format->is_shell && piece.find('\0') != npos) whole = without_nuls(whole);
  bool is_whole = true;
  const std::function<void(url_match&)> take = [&](url_match& url) {
    hand_on(url, positions, visit);
  };
  read_format(as_format(whole, *file_.format), [&](const region& each) {
    is_whole = is_whole && each.kind != region_kind::unread;
    find_urls(each, search_, take);
  });
  if (more_follows) next_ = positions.at(piece.size());
  suppressions_.finish_before(more_follows ? next_.line : UINT64_MAX);
  // The next piece may start inside a block of code.
  if (more_follows && file_.format->content != region_kind::unknown) may_fix_ = false;
  return is_whole;
}

void document::hand_on(const url_match& url, position_finder& positions,
                       const detail::url_handler& visit) {
  std::optional<std::vector<finding>> judged = judge(checker_, url, file_, options_.lints);
  if (!judged) return;
  std::vector<finding>& findings = *judged;
  if (std::ranges::any_of(findings, [](const finding& each) { return each.fix.has_value(); })) {
    if (!may_fix_) may_fix_ = may_be_fixed(file_);
    fit_fixes(findings, url, file_, *may_fix_);
  }
  const std::size_t count = std::erase_if(findings, [&](const finding& each) {
    return (!suppressions_.is_empty() &&
            suppressions_.silence(positions.at(url.span().start).line, each.rule)) ||
           std::ranges::count(options_.ignored_rules, each.rule) != 0;
  });
  if (count != 0 && findings.empty() && url.needs != evidence::none) return;
  const auto is_hidden = [&](const finding& each) { return checker_.is_hidden_note(each); };
  std::vector<finding> notes;
  std::ranges::copy_if(findings, std::back_inserter(notes), is_hidden);
  std::erase_if(findings, is_hidden);
  const auto locate = [&](byte_span span) {
    positions.at(url.span().start);
    position_finder within = positions;
    span = url.locate(span);
    return detail::region{within.at(span.start), within.at(span.end)};
  };
  visit({url.text, url.is_template(), url.is_bare || url.text.starts_with("//"), findings, notes,
         locate, [&](byte_span span) { return url.locate(span); }});
}

std::uint64_t document::fix(std::string& text, bool unsafe_too) const {
  return lint::apply_fixes(text, unsafe_too, [&](const std::string& current, const auto& take) {
    document pass{*this};
    pass.suppressions_.stop_reporting();
    pass.read(current, false, [&](const detail::scanned_url& url) {
      std::vector<finding> findings = url.findings;
      findings.insert(findings.end(), url.hidden_notes.begin(), url.hidden_notes.end());
      relocate(findings, url.locate_bytes);
      take(findings);
    });
  });
}

void relocate(std::vector<finding>& findings, const std::function<byte_span(byte_span)>& locate) {
  for (finding& each : findings) {
    each.span = locate(each.span);
    if (!each.fix) continue;
    for (text_edit& edit : each.fix->edits) edit.span = locate(edit.span);
  }
}

}  // namespace urlward::extraction
