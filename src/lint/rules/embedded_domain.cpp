#include "domain/homograph/targets.hpp"
#include "idna/uts46.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

void check_embedded_domain(const context& url, reporter& report) {
  if (const auto found = domain::find_embedded(url.marked_name(), url.protected_names())) {
    const std::string_view name = url.domain_name();
    report.add(url.written_piece(found->piece),
               text::concat(text::excerpt(idna::decode_name(found->target)),
                            " is only a part of the host, which belongs to ",
                            text::excerpt(url.site_of(name).value_or(name)), url.destination()));
  }
}

}  // namespace

constinit const rule embedded_domain{
    {.name = "embedded-domain",
     .severity = severity::warning,
     .summary = "A whole domain name stands inside another site's host.",
     .explanation = "People read a host from the left and stop at the first name that they know, "
                    "but its owner is named at the right. The rule reports a protected name, and "
                    "any other name that ends in .com, .org, .net, .io, .gov or a country's form "
                    "of those, such as .co.jp. Country-code names such as google.com.au, "
                    "content-delivery networks and universities' library proxies are left alone.",
     .bad_example = "https://paypal.com.a.example/",
     .good_example = "https://www.google.com.au/"},
    check_embedded_domain,
    url_class::ordinary,
    category::lookalike};

}  // namespace urlward::lint
