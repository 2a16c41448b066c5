#include <urlward/address.hpp>
#include <urlward/display.hpp>

#include "domain/names.hpp"
#include "ip/ranges.hpp"
#include "lint/placeholder_secrets.hpp"
#include "lint/rule.hpp"
#include "text/percent.hpp"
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
}

/// Whether it is like "Xk9$mQ2v", in which the '$' starts no variable.
bool has_literal_dollar(std::string_view secret) {
  const std::string_view before = secret.substr(0, secret.find('$'));
  return before.size() < secret.size() && letters.any_in(before) && digits.any_in(before) &&
         alphanumerics.with("$!-_*").covers(secret);
}

bool is_false_credentials(const occurrence& url, byte_span span) {
  const std::string_view secret = slice(url.text, span);
  const std::string_view userinfo = url.authority().substr(0, url.authority().rfind('@'));
  // Sentry's addresses have a key that is meant to be public, and a project's number as the path.
  const std::string_view path = std::string_view{url.text}.substr(url.authority_end);
  const bool is_sentry_key = secret == userinfo && secret.size() == 32 &&
                             hex_digits.covers(secret) && path.size() > 1 &&
                             digits.covers(path.substr(1));
  const bool is_pattern = contains_any(userinfo, {"[[:", "[^", "(?", ".+", "\\w"}) &&
                          is_one_of(byte_at(userinfo, userinfo.size() - 1), ")+*}");
  // In "docker://image:tag@sha256:..." the '@' starts a digest.
  const bool is_image = url.authority().substr(userinfo.size()).starts_with("@sha256:");
  const bool is_sample = userinfo == "foo:bar";
  return is_sample || (overlaps_placeholder(url, span) && !has_literal_dollar(secret)) ||
         is_placeholder_secret(secret) || is_image || is_sentry_key || is_pattern;
}

bool is_local(const host_view& host) {
  if (host.kind == host_kind::domain) return domain::is_local_name(host.ascii);
  const result<ip_address> address = parse_address(host.ascii);
  return address && ip::special_purpose(*address);
}

// A password that anybody would guess is a sample, if its user is one too or strangers cannot reach
// its server.
bool is_minor_credentials(const context& url, const occurrence& found) {
  const std::string_view user = url.written(url_part::username).value_or("");
  const std::string_view password = url.written(url_part::password).value_or("");
  if (password.empty() || after_token_prefix(user) || is_random_token(user)) return false;
  // Manuals use these names, whatever the host.
  if (is_listed(user, " user username alice bob ") && password.size() <= 12 &&
      !(digits | byte_set::range('A', 'Z')).any_in(text::percent_decode(password)))
    return true;
  if (!url.host()) return false;
  const bool is_on_site = is_local(*url.host());
  if (!is_on_site && !domain::is_reserved_name(url.domain_name())) return false;
  const std::string_view stem = password.substr(0, password.find_last_not_of("0123456789") + 1);
  if (password == user || describes_itself(stem)) return true;
  if (!is_on_site || stem.size() > 12 || !lower_case.covers(stem)) return false;
  // A server on a private network may well be a real one, unlike that of a manual or a container.
  const std::string_view host = url.host()->ascii;
  const bool is_sample = stem == password && (host.find('.') == npos || host == "127.0.0.1");
  return is_sample || found.use() == url_use::test_or_vendored;
}

}  // namespace

constinit const rule credentials{
    {.name = "credentials",
     .severity = severity::warning,
     .summary = "The URL holds a password or an access token.",
     .explanation =
         "URLs end up in logs, histories, process lists and repositories, and their "
         "passwords with them. Send the password in a header, or keep it in a "
         "credential store. A user name is reported only if it is an access token: one "
         "with its issuer's prefix, such as 'ghp_', or a long random one in an HTTP URL.",
     .bad_example = "https://jo:secret@example.com/",
     .good_example = "https://jo@example.com/"},
    check_credentials,
    url_class::irregular,
    category::hygiene,
    is_false_credentials,
    is_minor_credentials};

}  // namespace urlward::lint
