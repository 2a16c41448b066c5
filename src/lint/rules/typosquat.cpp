#include "domain/homograph/targets.hpp"
#include "idna/uts46.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

void check_typosquat(const context& url, reporter& report) {
  const std::string_view name = url.domain_name();
  if (const auto target = domain::find_typo_target(name, url.protected_names())) {
    report.add(url.written_piece(url.site_of(name).value_or(name)),
               text::concat("this is a near miss of ", text::excerpt(idna::decode_name(*target)),
                            url.destination()));
  }
}

}  // namespace

constinit const rule typosquat{
    {.name = "typosquat",
     .severity = severity::warning,
     .summary = "The site is a near miss of a name that you protect.",
     .explanation =
         "It differs from one of your names by one letter, by two swapped letters, or by shapes "
         "such as 'rn' for 'm' and '1' for 'l'. A name of nine letters or more is found with two "
         "such errors. Only names given with --protect count: too many honest sites are one letter "
         "away from a popular one. The examples protect example.com.",
     .bad_example = "https://exarnple.com/",
     .good_example = "https://example.com/"},
    check_typosquat,
    url_class::ordinary,
    category::lookalike,
    /*needs_own_names=*/true};

}  // namespace urlward::lint
