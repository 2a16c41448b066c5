#include "domain/homograph/targets.hpp"
#include "domain/names.hpp"
#include "idna/mapping.hpp"
#include "ip/ipv4.hpp"
#include "lint/rule.hpp"
#include "text/character_table.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/utf8.hpp"

namespace urlward::lint {
namespace {

/// What a reader would see, in lower-case ASCII. Other characters become spaces.
std::string appearance(std::string_view written) {
  constexpr std::size_t longest = 1024;  // nobody reads further
  const std::string mapped = idna::map(text::percent_decode(written.substr(0, longest)));
  std::string seen;
  for (const text::character c : text::characters{mapped}) {
    const text::character_facts& facts = text::facts_of(c.value);
    if (facts.is(text::looks_like_delimiter)) {
      seen += facts.delimiter;
    } else if (!text::c0_controls.contains(c.bytes.front())) {
      seen += facts.is(text::looks_ascii) ? facts.reading() : " ";
    }
  }
  return seen;
}

/// A password can be anything, so it needs stronger evidence than a user name does.
bool poses_as_host(std::string_view word, const context& url, bool is_password) {
  const std::optional<std::string_view> site = url.site_of(word);
  if (site && site == url.site_of(url.domain_name())) return false;
  if (word.starts_with("www.") || (site && url.protected_names().contains(*site))) return true;
  if (domain::find_embedded(domain::marked_name{text::concat(word, ".invalid")},
                            url.protected_names()))
    return true;
  if (is_password) return false;
  for (const std::string_view label : text::split{domain::parent_of(word), '.'}) {
    if (domain::is_familiar_suffix(label.substr(0, label.find('-')))) return true;
  }
  const bool two_level_suffix = site && domain::parent_of(*site).find('.') != text::npos;
  return two_level_suffix || ip::parse_dotted_quad(word);
}

bool has_posing_word(std::string_view written, const context& url, bool is_password) {
  constexpr static text::byte_set name_bytes = text::alphanumerics.with("-.");
  const std::string seen = appearance(written);
  std::string_view rest = seen;
  // "jo%40example.com" is how an e-mail address serves as a user name.
  if (written.find('@') == text::npos && !written.starts_with("%40"))
    rest = rest.substr(0, rest.find('@'));
  while (!rest.empty()) {
    const std::string_view word = rest.substr(0, name_bytes.skip(rest));
    if (word.find('.') != text::npos &&
        poses_as_host(text::trim(word, text::byte_set{"."}), url, is_password))
      return true;
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return false;
}

/// A protected name that is not ASCII, written as itself.
bool is_protected_name(std::string_view written, const context& url) {
  const result<std::string> ascii = domain_to_ascii(text::percent_decode(written));
  const std::optional<std::string_view> site = ascii ? url.site_of(*ascii) : std::nullopt;
  return site && site != url.site_of(url.domain_name()) && url.protected_names().contains(*site);
}

void check_deceptive_userinfo(const context& url, reporter& report) {
  for (const url_part part : {url_part::username, url_part::password}) {
    const std::optional<std::string_view> written = url.written(part);
    if (!written) continue;
    if (has_posing_word(*written, url, part == url_part::password) ||
        is_protected_name(*written, url)) {
      const std::string what =
          part == url_part::password
              ? "the password"
              : "the user name " + text::quote(text::mask_passwords(url.text(), *written));
      report.add(*written, what + " looks like a host, but is not one" + url.destination());
      return;
    }
  }
}

}  // namespace

constinit const rule deceptive_userinfo{
    {.name = "deceptive-userinfo",
     .severity = severity::error,
     .summary = "The user name before the '@' poses as a host.",
     .explanation =
         "Everything before the '@' is a user name and password, however much it looks like a "
         "site. This is an old phishing trick. The rule fires if that text has a protected name, "
         "'www.', a familiar suffix such as '.com', or an IPv4 address. An ordinary user name, "
         "an e-mail address with its '@' escaped, and the site's own name are left alone.",
     .bad_example = "https://paypal.com@a.example/",
     .good_example = "https://jo.doe@a.example/"},
    check_deceptive_userinfo};

}  // namespace urlward::lint
