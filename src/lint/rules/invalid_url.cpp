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

/// Whether it is like "http://:8080", where a server listens, or like "https://ip:p" or
/// "http://some.url.1" in a manual.
bool is_notation(std::string_view authority) {
  const std::string_view port = text::cut_after(authority, ':').value_or("");
  const std::string_view words = authority.substr(0, authority.rfind('.'));
  if (words.size() + 2 == authority.size() && text::is_digit(authority.back()) && port.empty())
    return text::lower_case.with(".").covers(words);
  if (authority.empty()) return text::parse_port(port).has_value();
  return !port.empty() && text::letters.covers(port) && text::letters.covers(authority) &&
         !text::is_listed(authority, " localhost http https ");
}

bool is_false_invalid_url(const occurrence& url, byte_span /*span*/) {
  // Connection strings and the like have grammars of their own.
  return url.is_template() || !(url.scheme().empty() || is_web_scheme(url.scheme())) ||
         url.names_a_socket() || is_notation(url.authority());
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
    category::malformed,
    is_false_invalid_url,
    is_in_test_or_vendored};

}  // namespace urlward::lint
