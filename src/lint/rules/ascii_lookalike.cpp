#include "domain/homograph/targets.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

void check_ascii_lookalike(const context& url, reporter& report) {
  if (const auto target = domain::find_ascii_lookalike(url.marked_name(), url.protected_names())) {
    const std::string_view name = url.domain_name();
    report.add(url.written_piece(url.site_of(name).value_or(name)),
               text::concat("this imitates ", text::excerpt(*target),
                            " with ASCII characters that look alike", url.destination()));
  }
}

}  // namespace

constinit const rule ascii_lookalike{
    {.name = "ascii-lookalike",
     .severity = severity::warning,
     .summary = "An ASCII host looks like a popular domain.",
     .explanation = "A homograph needs no foreign letter. In many fonts '1', 'l' and 'I' look "
                    "alike, as do '0' and 'o', 'rn' and 'm', 'vv' and 'w', and 'cl' and 'd'. The "
                    "popular name must have five letters or more, and the same suffix. For the "
                    "names that you protect, 'typosquat' reports the same tricks.",
     .bad_example = "https://paypa1.com/",
     .good_example = "https://paypal.com/"},
    check_ascii_lookalike,
    url_class::ordinary,
    category::lookalike};

}  // namespace urlward::lint
