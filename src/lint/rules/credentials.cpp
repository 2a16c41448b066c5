#include "lint/rule.hpp"

namespace urlward::lint {
namespace {

void check(const context& url, reporter& report) {
  const std::string_view password = url.written(url_part::password).value_or("");
  if (!password.empty()) report.add(password, "the URL holds a password" + url.destination());
}

bool is_false_alarm(const occurrence& url, byte_span span) {
  const std::string_view userinfo = url.authority().substr(0, url.authority().rfind('@'));
  return text::is_listed(userinfo, " user:pass user:password username:password ") ||
         overlaps_placeholder(url, span);
}

}  // namespace

constinit const rule credentials{
    {.name = "credentials",
     .severity = severity::warning,
     .summary = "The URL holds a password.",
     .explanation = "URLs end up in logs, histories, process lists and repositories, and their "
                    "passwords with them. Send the password in a header, or keep it in a "
                    "credential store. A user name alone is not reported.",
     .bad_example = "https://jo:secret@example.com/",
     .good_example = "https://jo@example.com/"},
    check,
    url_class::irregular,
    category::hygiene,
    is_false_alarm};

}  // namespace urlward::lint
