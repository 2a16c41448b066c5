// The text scanner and its fixes. A letter for the syntax, one for the dialect, and then the text.
#include <algorithm>

#include "fixer.hpp"
#include "scan/document.hpp"
#include "support.hpp"

namespace urlward::fuzz {
namespace {

using namespace urlward::cli;

const lint_setup& setup() {
  static const lint_setup made{
      .checker =
          linter{{.rules = std::vector(rules().begin(), rules().end()), .limits = {.url = 512}}},
      .selection = {},
      .severities = {},
      .excluded = {},
      .longest_url = 512,
      .heeds_suppressions = true};
  return made;
}

void search_text(syntax kind, dialect for_fixes, const std::string& text,
                 const fixer::collector& collect) {
  std::size_t done = 0;
  document{kind, for_fixes, setup()}.read(
      text, true, [&](const found_url& url, const auto& findings, position_finder& positions) {
        URLWARD_REQUIRE(url.start >= done && !url.text.empty());
        done = url.locate(url.text.size());
        URLWARD_REQUIRE(done > url.start && done <= text.size());
        URLWARD_REQUIRE(positions.at(url.start).column <= url.start + 1);
        require_sound(findings, url.text);
        for (const finding& each : findings)
          URLWARD_REQUIRE(url.locate(each.span.start) <= url.locate(each.span.end) &&
                          url.locate(each.span.end) <= done);
        collect(findings, std::bind_front(&found_url::locate, &url));
      });
}

}  // namespace

void check(fields& input) {
  const auto kind = static_cast<syntax>(input.choose(static_cast<std::size_t>(syntax::code) + 1));
  const auto for_fixes =
      static_cast<dialect>(input.choose(static_cast<std::size_t>(dialect::table) + 1));
  const std::string before{input.rest()};
  const fixer::search find = std::bind_front(search_text, kind, for_fixes);
  std::string text = before;
  if (fix_text(text, find, true) == 0) {
    URLWARD_REQUIRE(text == before);
    return;
  }
  URLWARD_REQUIRE(std::ranges::count(text, '\n') == std::ranges::count(before, '\n'));
  URLWARD_REQUIRE(is_utf8(text) || !is_utf8(before));
  URLWARD_REQUIRE(fix_text(text, find, true) == 0);
}

}  // namespace urlward::fuzz
