#include "domain/homograph/label_checks.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

void check_mixed_script(const context& url, reporter& report) {
  const std::span<const domain::label> labels = url.international_labels();
  for (const domain::label& label : labels) {
    if (!label.international || report.is_full()) continue;
    const auto report_clash = [&](std::string_view what, const domain::clash& found) {
      report.add(url.written_character(label, found.stranger),
                 text::concat("the label ", text::quote(label.utf8()), " mixes ", what, ": ",
                              text::describe(found.stranger), " stands with ",
                              text::describe(found.other), url.destination()));
    };
    if (const std::optional<domain::clash> digits = domain::find_mixed_digits(label)) {
      report_clash("digit systems", *digits);
    } else if (const std::optional<domain::clash> scripts = domain::find_mixed_scripts(label)) {
      report_clash("scripts", *scripts);
    } else if (domain::imitates_latin(
                   label, labels.subspan(static_cast<std::size_t>(&label - labels.data()) + 1))) {
      const auto first = std::ranges::find_if_not(label.glyphs, &domain::glyph::is_ascii);
      report.add(url.written_label(label),
                 text::concat("the label ", text::quote(label.utf8()),
                              " looks Latin, but has only letters such as ",
                              text::describe(first->value), url.destination()));
    }
  }
}

}  // namespace

constinit const rule mixed_script{
    {.name = "mixed-script",
     .severity = severity::error,
     .summary = "A label mixes scripts or digit systems, or imitates Latin in another script.",
     .explanation =
         "One Cyrillic or Greek letter among Latin ones makes a homograph that cannot be told "
         "from the real name, and so does a word made only of such letters. Latin with Chinese, "
         "Japanese or Korean is ordinary, and so is a whole Latin word beside a whole word in "
         "one other script. A word in one script is accepted under the top-level domains of the "
         "countries that use it.",
     .bad_example = "https://exаmple.org/",
     .good_example = "https://пример.рф/"},
    check_mixed_script,
    url_class::punycode,
    category::lookalike};

}  // namespace urlward::lint
