#include "extract/document.hpp"

namespace urlward::extraction {

detail::position position_finder::at(std::size_t offset) {
  std::string_view passed = text_.substr(offset_, offset - offset_);
  offset_ = offset;
  if (const std::size_t last = passed.rfind(line_end_); last != npos) {
    here_ = {here_.line + static_cast<std::uint64_t>(std::ranges::count(passed, line_end_)), 1};
    passed.remove_prefix(last + 1);
  }
  here_.column += count_characters(here_.column == 1 ? without_byte_order_mark(passed) : passed);
  return here_;
}

void document::read(const std::string& piece, bool more_follows, const visitor& visit) {
  const position_finder at_start{piece, next_};
  position_finder positions = at_start;
  // Most pieces have no finding, and are not searched for suppressions.
  bool knows_suppressions = !heeds_suppressions_;
  const auto learn_suppressions = [&] {
    if (!std::exchange(knows_suppressions, true)) read_suppressions(piece, at_start);
  };
  fix_sites sites{piece, dialect_};
  find_urls(piece, kind_, search_, [&](const url_match& url) {
    std::vector<finding> findings = checker_.lint_occurrence(url);
    sites.fit_fixes(findings, url);
    if (!findings.empty() && heeds_suppressions_) {
      learn_suppressions();
      const std::uint64_t line = positions.at(url.start).line;
      std::erase_if(findings,
                    [&](const finding& each) { return suppressed_.contains({line, each.rule}); });
    }
    if (url.is_reported(findings)) visit(url, findings, positions);
  });
  if (!more_follows) return;
  learn_suppressions();
  next_ = positions.at(piece.size());
  // The next piece may start inside a block of code.
  if (dialect_() != dialect::text) dialect_ = without_fixes;
}

/// Reads the suppressions in the next piece, and forgets those of earlier lines.
void document::read_suppressions(std::string_view text, position_finder positions) {
  constexpr std::string_view mark = "urlward:";
  constexpr std::string_view verb = "ignore[";
  suppressed_.erase(suppressed_.begin(), suppressed_.lower_bound({positions.at(0).line, ""}));
  for (std::size_t at = 0; (at = text.find(mark, at)) != npos;) {
    // The space is required, so that a URL cannot contain its own suppression.
    const std::size_t after_mark = at + mark.size();
    at = skip_while(text, after_mark, [](char c) { return c == ' '; });
    if (at == after_mark || !text.substr(at).starts_with(verb)) continue;
    const std::uint64_t line = positions.at(at).line;
    // After a URL, a suppression applies to that URL and not to the next line.
    const std::string_view before = text.substr(0, at).substr(at - std::min<std::size_t>(at, 2048));
    const bool reaches_down = before.find("://", before.find_last_of("\r\n") + 1) == npos;
    at += verb.size();
    const std::size_t end =
        skip_while(text, at, [](char c) { return is_alphanumeric(c) || is_one_of(c, "-, "); });
    while (byte_at(text, end) == ']' && at < end) {
      const std::size_t name_end = text.find_first_of(", ]", at);
      suppressed_.emplace(line, text.substr(at, name_end - at));
      if (reaches_down) suppressed_.emplace(line + 1, text.substr(at, name_end - at));
      at = name_end + 1;
    }
  }
}

std::uint64_t document::fix(std::string& text, bool unsafe_too) const {
  return lint::apply_fixes(text, unsafe_too, [&](const std::string& current, const auto& take) {
    document{*this}.read(current, false,
                         [&](const url_match& url, auto& findings, auto& /*positions*/) {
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
