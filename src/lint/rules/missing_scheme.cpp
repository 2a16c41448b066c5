#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

void check_missing_scheme(const context& url, reporter& report) {
  const std::string_view written = text::trim(url.text(), text::c0_controls_and_space);
  const std::string_view false_scheme = written.substr(0, written.find(':'));
  const auto advice = [&]() -> std::string {
    if (lacks_colon(written)) {
      return "; a ':' is missing before the '//'";
    }
    if (is_scp_syntax(written)) return "; this is scp syntax, not a URL";
    return url.url() ? "; write 'https://' before it" + url.destination() : "";
  };
  switch (url.scheme()) {
    case scheme_use::present: break;
    case scheme_use::missing:
      report.add(url.written(url_part::host).value_or(written), "there is no scheme" + advice());
      break;
    case scheme_use::missing_with_host:
      report.add(written, written.empty()
                              ? "the URL is empty"
                              : "there is no scheme and no host; this needs a base URL");
      break;
    case scheme_use::host_taken_for_it:
      report.add(false_scheme, text::concat("the host ", text::quote(false_scheme),
                                            " is read as a scheme", advice()));
      break;
    case scheme_use::user_taken_for_it:
      report.add(
          false_scheme,
          text::concat("the user name ", text::quote(text::mask_passwords(written, false_scheme)),
                       " is read as a scheme", advice()));
      break;
  }
}

}  // namespace

constinit const rule missing_scheme{
    {.name = "missing-scheme",
     .severity = severity::error,
     .summary = "The scheme is missing, or a host or user name is read as one.",
     .explanation =
         "Without a scheme, some clients guess one and others see only a path. In "
         "'localhost:3000' and 'jo:pw@host/', both standards take the first word for the scheme, "
         "and find no host. A scheme that IANA has registered is accepted as one, as in "
         "'tel:5550100'. The other rules treat a URL without a scheme as https.",
     .bad_example = "app.example.com:3000/health",
     .good_example = "https://app.example.com:3000/health"},
    check_missing_scheme,
    url_class::irregular,
    category::malformed};

}  // namespace urlward::lint
