#include "domain/homograph/label_checks.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

void check_unusual_character(const context& url, reporter& report) {
  for (const domain::label& label : url.international_labels()) {
    if (!label.international || report.is_full()) continue;
    if (const std::optional<domain::oddity> found = domain::find_unusual_character(label)) {
      report.add(
          url.written_character(label, found->character),
          text::concat(text::describe(found->character), " ", found->reason, url.destination()));
    }
  }
}

}  // namespace

constinit const rule unusual_character{
    {.name = "unusual-character",
     .severity = severity::warning,
     .summary = "The host has a rare or archaic letter (UTS 39), or an invisible accent.",
     .explanation = "The character is not in everyday use in any living language, and such "
                    "characters are mostly chosen for their likeness to common ones. A repeated "
                    "mark, or a dot over a letter that has one, may not show at all.",
     .bad_example = "https://ɢood.example/",
     .good_example = "https://schön.example/"},
    check_unusual_character,
    url_class::punycode,
    category::lookalike};

}  // namespace urlward::lint
