#include "domain/homograph/spelling.hpp"
#include "domain/homograph/targets.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

/// Nobody chose the labels of a public suffix, and a protected site is what it says.
bool is_exempt(const domain::label& label, const domain::unicode_name& name, const context& url) {
  const domain::protected_names& names = url.protected_names();
  const std::string_view whole = name.from(name.labels().front());
  return name.from(label).size() <= names.suffixes().suffix_of(whole).value_or("").size() ||
         names.own().contains(url.site_of(whole).value_or(whole));
}

void check_unlikely_spelling(const context& url, reporter& report) {
  const domain::unicode_name* const name = url.unicode_name();
  if (name == nullptr) return;
  const std::span<const domain::label> labels = name->labels();
  for (const domain::label& label : labels.last(std::min(labels.size(), domain::most_dns_labels))) {
    const auto found = domain::find_unlikely_word(label, labels.back(), url.protected_names());
    if (!found || is_exempt(label, *name, url)) continue;
    const auto first = std::ranges::find_if_not(found->glyphs, &domain::glyph::is_ascii);
    report.add(url.written_label(label),
               text::concat("the label ", text::quote(label.utf8()), " looks like ",
                            text::quote(found->plain), " in disguise, with ",
                            text::describe(first->value), url.destination()));
    return;
  }
}

}  // namespace

constinit const rule unlikely_spelling{
    {.name = "unlikely-spelling",
     .severity = severity::warning,
     .summary = "A Latin label has accents that no language would put there.",
     .explanation =
         "Most homographs that attackers register are a name in ASCII with an accent or two, and "
         "most of those names are on no list. The rule reports a word that is far likelier as "
         "ASCII in disguise than in any of 40 languages, and favours the language of the suffix. "
         "It can be wrong about a foreign or playful name; give such a site to --trust.",
     .bad_example = "https://my-sẹcurewallẹt.com/",
     .good_example = "https://bücher-café.example/"},
    check_unlikely_spelling,
    url_class::punycode,
    category::lookalike};

}  // namespace urlward::lint
