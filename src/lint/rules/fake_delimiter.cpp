#include "domain/homograph/label_checks.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

void check_fake_delimiter(const context& url, reporter& report) {
  for (const domain::label& label : url.international_labels()) {
    if (report.is_full()) return;
    const std::optional<domain::glyph> fake = domain::find_fake_delimiter(label);
    if (!fake) continue;
    const std::optional<std::string_view> site = url.site_of(url.domain_name());
    report.add(
        url.written_character(label, fake->value),
        text::concat(text::describe(fake->value), " looks like ",
                     text::describe(static_cast<char32_t>(fake->facts->delimiter)),
                     " but is part of the host",
                     site ? ", which belongs to " + text::excerpt(*site) : "", url.destination()));
  }
}

}  // namespace

constinit const rule fake_delimiter{
    {.name = "fake-delimiter",
     .severity = severity::error,
     .summary = "A character in the host imitates one of / \\ ? # @ : .",
     .explanation = "The host seems to end at a slash or a question mark that is really a part of "
                    "it, and the site is whatever comes after. An ordinary letter among its own "
                    "script, such as the katakana ノ, is left alone.",
     .bad_example = "https://example.com⁄.other.example/",
     .good_example = "https://example.com/.other.example/"},
    check_fake_delimiter,
    url_class::punycode};

}  // namespace urlward::lint
