#include "lint/rule.hpp"
#include "url/scheme.hpp"

namespace urlward::lint {
namespace {

void check(const context& url, reporter& report) {
  if (const std::optional<error>& failure = url.failure()) {
    report.add(failure->span, text::concat(url.assumes_https() ? "even as https, " : "",
                                           failure->message, " (", name(failure->code), ")"));
  }
}

// Connection strings and the like have grammars of their own.
bool is_false_alarm(const occurrence& url, byte_span /*span*/) {
  return url.is_template() || !(url.scheme().empty() || is_web_scheme(url.scheme()));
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
    check,
    url_class::irregular,
    category::malformed,
    is_false_alarm};

}  // namespace urlward::lint
