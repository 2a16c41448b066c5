#include "lint/rule.hpp"
#include "text/number.hpp"
#include "url/scheme.hpp"

namespace urlward::lint {
namespace {

void check_invalid_url(const context& url, reporter& report) {
  if (const std::optional<error>& failure = url.failure()) {
    report.add(failure->span, text::concat(url.assumes_https() ? "even as https, " : "",
                                           failure->message, " (", name(failure->code), ")"));
  }
}

}  // namespace

constinit const rule invalid_url{
    {.name = "invalid-url",
     .severity = severity::error,
     .summary = "The URL Standard cannot parse it.",
     .explanation = "Browsers refuse this URL. Other clients may repair it, each in its own way, "
                    "so nobody can say where it goes.",
     .bad_example = "https://example.com:65536/",
     .good_example = "https://example.com:8443/"},
    check_invalid_url,
    url_class::irregular,
    category::malformed};

}  // namespace urlward::lint
