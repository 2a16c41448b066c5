// The text scanner and its fixes. A letter for the syntax, one for the dialect, and then the text.
// Each text is searched with and without the options for reports.
#include <algorithm>

#include <urlward/extract.hpp>

#include "extract/document.hpp"
#include "extract/sites/comments.hpp"
#include "extract/sites/fetch_sites.hpp"
#include "support.hpp"

namespace urlward::fuzz {
namespace {

using namespace extraction;

const linter& checker() {
  static const linter made{
      {.rules = std::vector(rules().begin(), rules().end()), .limits = {.url = 512}}};
  return made;
}

void check_places(document whole, const std::string& text) {
  std::size_t done = 0;
  whole.read(text, true,
             [&](const url_match& url, const auto& findings, position_finder& positions) {
               URLWARD_REQUIRE(url.start >= done && !url.text.empty());
               done = url.end();
               URLWARD_REQUIRE(done > url.start && done <= text.size());
               URLWARD_REQUIRE(positions.at(url.start).column <= url.start + 1);
               require_sound(findings, url.text);
               for (const finding& each : findings)
                 URLWARD_REQUIRE(url.locate(each.span.start) <= url.locate(each.span.end) &&
                                 url.locate(each.span.end) <= done);
             });
}

/// The public functions give spans in the caller's text, whatever they drop from their own copy.
void check_public_spans(std::string_view text, std::string_view filename) {
  for (const auto& found :
       {extract(text, filename).value(), scan(checker(), text, filename).value()}) {
    std::size_t done = 0;
    for (const found_url& url : found) {
      URLWARD_REQUIRE(url.span().start >= done && url.span().start < url.span().end);
      done = url.span().end;
      URLWARD_REQUIRE(done <= text.size());
      for (const finding& each : url.findings())
        URLWARD_REQUIRE(each.span.start >= url.span().start && each.span.start <= each.span.end &&
                        each.span.end <= done);
    }
  }
}

/// Only a finding makes the linter ask what a URL is used for, so this asks for every URL.
void check_sites(const std::string& text, std::string_view name, const syntax& kind) {
  std::vector<text_range> comments;
  find_comments(text, {0, text.size()}, comments);
  std::size_t done = 0;
  for (const auto [start, end] : comments) {
    URLWARD_REQUIRE(done <= start && start < end && end <= text.size());
    done = end;
  }
  fetch_sites shared{text, name, kind};
  find_urls(text, kind, {512}, [&](const url_match& url) {
    URLWARD_REQUIRE(shared.use_of(url) == fetch_sites(text, name, kind).use_of(url));
  });
}

}  // namespace

void check(fields& input) {
  constexpr auto filenames = std::to_array<std::string_view>(
      {"", "a.txt", "a.md", "a.html", "a.1", "a.csv", "a.sh", "a.bat", "a.json", "a.yaml", "a.py",
       "a.css", "a.rst", "a.adoc", "a.tex", "a.po", "a.ipynb", "pom.xml"});
  const std::size_t kind = input.choose(filenames.size());
  const auto chosen =
      static_cast<dialect>(input.choose(static_cast<std::size_t>(dialect::table) + 1));
  const auto for_fixes = [&] { return chosen; };
  const std::string before{input.rest()};
  // A manual page is known by its first line alone.
  const syntax& written_in =
      syntax_of(filenames.at(kind), filenames.at(kind) == "a.1" ? ".TH" : "");
  const std::string_view name = filenames.at(kind);
  const auto on_bad_suppression = [&](const detail::bad_suppression& comment) {
    URLWARD_REQUIRE(is_safe_to_show(comment.message) && comment.place.line <= before.size());
  };
  const document whole{checker(),         name, written_in, for_fixes, {.heeds_suppressions = true},
                       on_bad_suppression};
  check_places(whole, before);
  check_places({checker(), name, written_in, for_fixes, {.refang = true, .bare_hosts = true}},
               before);
  check_public_spans(before, name);
  check_sites(before, name, written_in);
  std::string text = before;
  if (whole.fix(text, true) == 0) {
    URLWARD_REQUIRE(text == before);
    return;
  }
  check_places(whole, text);
  URLWARD_REQUIRE(std::ranges::count(text, '\n') == std::ranges::count(before, '\n'));
  URLWARD_REQUIRE(is_utf8(text) || !is_utf8(before));
  URLWARD_REQUIRE(whole.fix(text, true) == 0);
}

}  // namespace urlward::fuzz
