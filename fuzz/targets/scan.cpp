// The text scanner and its fixes. A letter for the format, one for the options, and then the text.
#include <algorithm>

#include <urlward/extract.hpp>

#include "extract/document.hpp"
#include "support.hpp"

namespace urlward::fuzz {
namespace {

using namespace extraction;

const linter& checker() {
  static const linter made{
      {.rules = std::vector(rules().begin(), rules().end()), .limits = {.url = 512}}};
  return made;
}

/// The public functions give spans in the caller's text, whatever they decode.
void check_spans(const std::vector<found_url>& found, std::string_view text) {
  std::size_t done = 0;
  for (const found_url& url : found) {
    URLWARD_REQUIRE(url.span().start >= done && url.span().start <= url.span().end);
    done = url.span().start;
    URLWARD_REQUIRE(url.span().end <= text.size());
    for (const finding& each : url.findings())
      URLWARD_REQUIRE(each.span.start >= url.span().start && each.span.start <= each.span.end &&
                      each.span.end <= url.span().end);
  }
}

void check_fixes(const document& whole, std::string_view before) {
  std::string text{before};
  if (whole.fix(text, true) == 0) {
    URLWARD_REQUIRE(text == before);
    return;
  }
  URLWARD_REQUIRE(std::ranges::count(text, '\n') == std::ranges::count(before, '\n'));
  URLWARD_REQUIRE(is_utf8(text) || !is_utf8(before));
  URLWARD_REQUIRE(whole.fix(text, true) == 0);
}

}  // namespace

void check(fields& input) {
  constexpr auto filenames = std::to_array<std::string_view>(
      {"", "a.txt", "a.md", "a.html", "a.man", "a.csv", "a.sh", "a.bat", "a.json", "a.yaml", "a.py",
       "a.css", "a.rst", "a.adoc", "a.tex", "a.po", "a.ipynb", "pom.xml"});
  const std::string_view name = filenames.at(input.choose(filenames.size()));
  const std::size_t task = input.choose(4);
  const std::string_view text = input.rest();
  if (is_mail(name, text.substr(0, start_size))) return;
  const auto on_bad_suppression = [&](const detail::bad_suppression& comment) {
    URLWARD_REQUIRE(is_safe_to_show(comment.message) && comment.place.line <= text.size());
  };
  const bool is_report = task == 3;
  document whole{checker(),
                 {name, &kind_of(name)},
                 {.heeds_suppressions = true, .refang = is_report, .bare_hosts = is_report},
                 on_bad_suppression};
  if (task == 0) check_spans(scan(checker(), text, name).value(), text);
  if (task == 1) check_fixes(whole, text);
  if (task < 2) return;
  whole.read(text, true, [&](const detail::scanned_url& url) {
    require_sound(url.findings, url.text);
    URLWARD_REQUIRE(url.locate({}).start.column <= url.locate_bytes({}).start + 1);
  });
}

}  // namespace urlward::fuzz
