#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"

namespace urlward::lint {
namespace {

/// Returns whether a browser runs this media type, or shows it as a document that may run scripts.
bool is_active(std::string_view type) {
  const bool is_guessed = type == "*/*" || type.ends_with("/unknown");
  const bool is_script = type.find("script") != text::npos && !type.ends_with("postscript");
  return is_guessed || is_script || type == "text/html" || type.ends_with("/xml") ||
         type.ends_with("+xml") || type == "text/xsl" || type == "application/pdf" ||
         type == "application/hta" || type == "application/x-shockwave-flash" ||
         type.starts_with("multipart/");
}

void check_dangerous_scheme(const context& url, reporter& report) {
  const std::optional<url_view>& reading = url.url();
  if (!reading) return;
  const std::string_view scheme = reading->scheme().value_or("");
  const std::string_view place = url.written(url_part::scheme).value_or(url.text());
  if (scheme == "javascript" || scheme == "vbscript") {
    report.add(place, text::concat("a ", scheme, ": URL runs code in the page that opens it"));
  } else if (scheme == "data") {
    const std::string_view path = reading->path();
    const std::string decoded = text::percent_decode(path.substr(0, path.find_first_of(";,")));
    const std::string type = text::lowered(text::trim(decoded, text::c0_controls_and_space));
    if (is_active(type))
      report.add(place, "a data: URL of the type " + text::quote(type) + " can run code");
  }
}

}  // namespace

constinit const rule dangerous_scheme{
    {.name = "dangerous-scheme",
     .severity = severity::error,
     .summary = "Opening the URL runs code.",
     .explanation = "A javascript: or vbscript: URL is a program, and a data: URL can carry a "
                    "whole page. The rule fires on data that is HTML, SVG, other XML, a script or"
                    " PDF, but not on plain text, fonts or other images.",
     .bad_example = "javascript:alert(1)",
     .good_example = "data:image/png;base64,iVBORw0KGgo="},
    check_dangerous_scheme,
    url_class::irregular,
    category::deception};

}  // namespace urlward::lint
