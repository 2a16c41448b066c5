#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

using text::concat;

void check_mistyped_link(const context& url, reporter& report) {
  const std::string_view written = text::trim(url.text(), text::c0_controls_and_space);
  const std::string_view word = written.substr(0, text::letters.skip(written));
  const std::string_view rest = written.substr(word.size());
  const bool is_http = text::is_listed(word, " http https ");
  const std::string_view host = url.written(url_part::host).value_or("");
  if (rest.starts_with("://") && is_mistyped_scheme(word)) {
    const bool is_secure = word.find_first_of("sS") != text::npos;
    report.add(word, concat(text::quote(word), " is no scheme; write '",
                            is_secure ? "https" : "http", "'"));
  } else if (is_http && (rest.starts_with("//") || rest.starts_with(";//"))) {
    report.add(written.substr(0, written.find('/') + 2),
               concat("the ':' is missing; write '", word, "://'"));
  } else if (is_http && text::is_listed(host, " http https ") && !url.written(url_part::username) &&
             written.substr(text::span_of(host, written).end).starts_with("://")) {
    report.add(host, "the scheme is written twice");
  } else if (url.is_bare_target() && !host.empty()) {
    report.add(host,
               "without a scheme, this link is a path on the page's own site; write "
               "'https://' before it");
  }
}

}  // namespace

constinit const rule mistyped_link{
    {.name = "mistyped-link",
     .severity = severity::warning,
     .summary = "A slip in the scheme breaks the link.",
     .explanation = "The rule reports a misspelt scheme such as 'htps:', a missing colon as in "
                    "'https//', and a scheme that is written twice. In 'urlward scan' it also "
                    "reports a link whose target starts with a host, such as "
                    "'www.example.com/docs', which a browser takes for a relative path.",
     .bad_example = "htps://example.com/",
     .good_example = "https://example.com/"},
    check_mistyped_link,
    url_class::irregular,
    category::malformed};

}  // namespace urlward::lint
