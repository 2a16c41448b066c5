#include "domain/homograph/targets.hpp"
#include "idna/uts46.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

void check_brand_in_host(const context& url, reporter& report) {
  const std::string_view name = url.domain_name();
  if (const auto found = domain::find_brand(name, url.protected_names())) {
    const std::string target = idna::decode_name(found->target);
    report.add(url.written_piece(found->piece),
               text::concat("this shows the brand of ", text::excerpt(target), ", but belongs to ",
                            text::excerpt(url.site_of(name).value_or(name)), url.destination()));
  }
}

}  // namespace

constinit const rule brand_in_host{
    {.name = "brand-in-host",
     .severity = severity::warning,
     .summary = "Another site's host holds the brand of a name that you protect.",
     .explanation =
         "Phishing sites add a word to a brand (combosquatting), split it with a dot, make it a "
         "subdomain, or register it under another suffix. The brand is the label before the suffix "
         "of a name given with --protect. One of under five letters counts only as a whole word. "
         "Popular sites are left alone, except those where anybody can name a page or a bucket. "
         "Give your own other domains to --protect or --trust. The examples protect example.com.",
     .bad_example = "https://example-login.com/",
     .good_example = "https://login.example.com/"},
    check_brand_in_host,
    url_class::ordinary,
    category::lookalike,
    /*needs_own_names=*/true};

}  // namespace urlward::lint
