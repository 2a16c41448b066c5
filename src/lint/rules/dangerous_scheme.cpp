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

/// Whether each argument is a number, a word in quotes or a placeholder, and so holds no code and
/// no address.
bool are_plain(std::string_view arguments) {
  constexpr static text::byte_set word_bytes = text::alphanumerics.with("_-");
  bool is_plain = true;
  for (std::string_view each : text::split{arguments, ','}) {
    each = text::trim(each, text::c0_controls_and_space);
    const bool is_word = each.size() > 1 && text::is_one_of(each.front(), "\"'") &&
                         each.back() == each.front() &&
                         word_bytes.covers(each.substr(1, each.size() - 2));
    is_plain = is_plain && (is_word || text::digits.with("-_").covers(each));
  }
  return is_plain;
}

// Older pages make buttons of links such as "javascript:showTab(2)". The code is elsewhere in the
// page, and the link adds nothing to it.
bool is_minor_dangerous_scheme(const context& url, const occurrence& found) {
  constexpr std::string_view scheme = "javascript:";
  if (!found.is_href || url.text().size() != found.text.size() || !url.text().starts_with(scheme))
    return false;
  // What passes for a placeholder may be code, as "{a: f()}" is.
  if (std::ranges::count(found.text, '(') > 1 || text::byte_set{"=`\\%"}.any_in(found.text))
    return false;
  const std::string_view call = text::trim(url.text().substr(scheme.size()), text::byte_set{" ;"});
  const std::string_view name = call.substr(0, call.find('('));
  if (name.size() == call.size() || !call.ends_with(')') ||
      !are_plain(call.substr(name.size() + 1, call.size() - name.size() - 2)))
    return false;
  if (text::is_listed(name,
                      " history.back history.go window.close window.print location.reload "
                      "window.location.reload "))
    return true;
  // These belong to the browser, and a test for cross-site scripting calls them.
  return text::alphanumerics.with("_").covers(name) && name.size() > 3 &&
         !text::is_listed(name,
                          " alert confirm prompt print eval fetch import open settimeout "
                          "setinterval function ") &&
         (!text::lower_case.covers(name) || !call.ends_with("()"));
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
    category::deception,
    /*is_false_alarm=*/nullptr,
    is_minor_dangerous_scheme};

}  // namespace urlward::lint
