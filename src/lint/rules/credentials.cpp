#include <urlward/display.hpp>

#include "lint/rule.hpp"
#include "text/secrets/access_token.hpp"
#include "url/scheme.hpp"

namespace urlward::lint {
namespace {

using namespace text;

/// Parsers stop at the '#' in "db://jo:a#b@host", where a connection string means a password.
std::string_view unescaped_password(const context& url) {
  const std::size_t slashes = url.text().find("://");
  if (!url.failure() || slashes == npos || is_web_scheme(url.text().substr(0, slashes))) return "";
  const std::vector<byte_span> found = find_passwords(url.text());
  const std::size_t user_end = alphanumerics.with("-_").skip(url.text(), slashes + 3);
  return !found.empty() && found.front().start == user_end + 1 ? slice(url.text(), found.front())
                                                               : "";
}

/// Databases take their passwords as parameters too.
std::string_view password_in_parameters(const context& url) {
  const std::string_view all = url.text();
  const std::size_t slashes = all.find("://");
  if (slashes == npos || is_web_scheme(all.substr(0, slashes)) || all.find('=') == npos) return "";
  for (const byte_span each : find_secrets(all)) {
    const std::string_view before = all.substr(0, each.start);
    if (is_listed(before.substr(before.find_last_of("?&;") + 1),
                  " password= pwd= passwd= sslpassword= "))
      return slice(all, each);
  }
  return "";
}

void check_credentials(const context& url, reporter& report) {
  const std::string_view user = url.written(url_part::username).value_or("");
  const std::string_view password =
      url.written(url_part::password).value_or(unescaped_password(url));
  const bool has_token = is_access_token(user, url.written(url_part::scheme).value_or(""));
  if (has_token) report.add(user, "the user name is an access token" + url.destination());
  // GitHub asks for this word beside a token.
  if (!password.empty() && !(has_token && password == "x-oauth-basic"))
    report.add(password, "the URL holds a password" +
                             (url.written(url_part::password) ? url.destination() : ""));
  if (const std::string_view other = password_in_parameters(url); !other.empty())
    report.add(other, "a parameter holds a password" + url.destination());
}

}  // namespace

constinit const rule credentials{
    {.name = "credentials",
     .severity = severity::warning,
     .summary = "The URL holds a password or an access token.",
     .explanation =
         "URLs end up in logs, histories, process lists and repositories, and their passwords with "
         "them. Send the password in a header, or keep it in a credential store. A database's "
         "'password' parameter counts too. A user name is reported only if it is an access token: "
         "one with its issuer's prefix, such as 'ghp_', or a long random one in an HTTP URL.",
     .bad_example = "https://jo:secret@example.com/",
     .good_example = "https://jo@example.com/"},
    check_credentials,
    url_class::irregular,
    category::hygiene};

}  // namespace urlward::lint
