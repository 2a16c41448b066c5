#include <array>

#include "domain/names.hpp"
#include "idna/uts46.hpp"
#include "lint/embedded.hpp"
#include "lint/link_claims.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"

namespace urlward::lint {
namespace {

bool is_code_host(std::string_view site) { return site == "github.com" || site == "gitlab.com"; }

/// Whether both are names of one service. A shortener that leads anywhere is in no group.
bool are_aliases(const claim& shown, std::string_view target) {
  constexpr auto groups = std::to_array<std::string_view>(
      {" facebook.com fb.com ", " youtube.com youtu.be ", " twitter.com x.com ",
       " amazon.com amzn.to amzn.com ", " chromium.org crbug.com crrev.com ",
       " go.dev golang.org godoc.org ", " kubernetes.io k8s.io ", " github.com ghcr.io ",
       " gmail.com googlemail.com "});
  // This is how Twitter itself writes a link to a picture.
  if (shown.host == "pic.twitter.com" && target == "t.co") return true;
  return std::ranges::any_of(groups, [&](std::string_view group) {
    return text::is_listed(shown.site, group) && text::is_listed(target, group);
  });
}

/// Products are named like sites, as socket.io is, and sites are written about on other sites.
bool is_about(std::string_view site, std::string_view target, const context& url) {
  std::string path = text::lowered(text::percent_decode(url.written(url_part::path).value_or("")));
  if (is_code_host(target) || text::is_listed(target, " wikipedia.org go.dev godoc.org "))
    return path.find(domain::first_label(site)) != text::npos;
  if (!url.protected_names().is_popular(target)) return false;
  // The addresses of articles have hyphens for dots.
  std::string name{site};
  std::ranges::replace(name, '.', '-');
  std::ranges::replace(path, '.', '-');
  return path.find(name) != text::npos;
}

/// Small projects and groups are named like their sites, and lists link that name to a page about
/// them: a profile, or an entry in a manual.
bool leads_to_page_about(const claim& shown, std::string_view target, const context& url) {
  if (url.protected_names().is_popular(shown.site)) return false;
  std::string slug = shown.host;
  std::erase(slug, '.');
  const std::string path = text::lowered(url.written(url_part::path).value_or(""));
  return text::is_listed(target, " youtube.com twitter.com x.com wikipedia.org ") ||
         path.ends_with('/' + slug + '/');
}

/// Go's modules, and under ".io" libraries, image registries and the API groups of Kubernetes, all
/// link to a manual or a repository elsewhere.
bool names_software(const claim& shown, std::string_view target, const context& url) {
  const domain::protected_names& names = url.protected_names();
  const bool is_go_module =
      shown.host.starts_with("go.") || text::is_listed(shown.site, " golang.org gopkg.in ");
  if (is_go_module && is_code_host(target) && url.link_text().find('/') != text::npos) return true;
  if (!shown.site.ends_with(".io") || shown.site.find('.') != shown.site.size() - 3) return false;
  if (text::is_listed(shown.site, " k8s.io x-k8s.io kubernetes.io ") ||
      url.link_text().find(".io/v") != text::npos)
    return true;
  const std::string_view path = url.written(url_part::path).value_or("");
  const bool is_manual = text::contains_any(url.text(), {"docs.", "/docs/"});
  if (is_manual && (!names.is_popular(shown.site) || shown.host != shown.site)) return true;
  // A shortener is popular too, but its paths have one segment.
  return (names.is_popular(target) && std::ranges::count(path, '/') > 1) ||
         path.find(shown.site) != text::npos;
}

bool is_misleading(const claim& shown, wording around, std::string_view target,
                   const context& url) {
  const domain::protected_names& names = url.protected_names();
  if (target == "archive.org" && url.text().find(shown.site) != text::npos) return false;
  if (names.own().contains(shown.site)) return true;
  if (are_aliases(shown, target)) return false;
  // A site's source is often in a repository that has the site's name.
  if (is_code_host(target) && url.link_text().find("://") == text::npos &&
      text::lowered(text::trim(url.text(), text::byte_set{"/"})).ends_with('/' + shown.host) &&
      !names.is_popular(shown.site))
    return false;
  // Changelogs link the titles of issues and commits, which may quote any URL.
  if (shown.is_explicit) return around != wording::mention || !is_code_host(target);
  if (around == wording::mention || names_software(shown, target, url)) return false;
  const bool is_known = names.is_popular(target) || target == "go.dev" || target == "godoc.org";
  if (names.is_popular(shown.site) && !is_known) return true;
  return around == wording::address && !is_about(shown.site, target, url) &&
         !leads_to_page_about(shown, target, url);
}

/// Mail programs and sites show the start of a long URL with an ellipsis. The cut must not leave
/// the name of a site that a reader knows.
bool is_cut_short(const claim& shown, const context& url) {
  const domain::protected_names& names = url.protected_names();
  const std::string_view name = url.domain_name();
  const std::size_t at = name.find(shown.host);
  if ((!url.link_text().ends_with("...") && !url.link_text().ends_with("…")) ||
      (at != 0 && (at != 4 || !name.starts_with("www."))))
    return false;
  const bool is_in_label = text::is_alphanumeric(text::byte_at(name, at + shown.host.size()));
  return !names.contains(shown.site) &&
         (is_in_label || !domain::is_familiar_suffix(domain::last_labels(shown.site, 1)));
}

/// Returns the site that the link's text claims, unless that is where the link leads. With
/// `only_explicit`, the text must show a whole address.
std::optional<std::string> find_false_claim(const context& url, bool only_explicit) {
  const std::string_view name = url.host() ? domain::without_root(url.host()->ascii) : "";
  const std::string_view target =
      url.site_of(url.domain_name()) ? url.site_of(name).value_or(name) : name;
  // In forwarded mail, the text is often the wrapped link itself.
  const std::optional<std::string> unwrapped = final_target(url.link_text(), url.options());
  const std::string seen = as_words(unwrapped ? *unwrapped : url.link_text());
  const std::string_view words = text::trim(seen, text::c0_controls_and_space);
  std::optional<claim> false_claim;
  std::optional<wording> around;
  for (const std::string_view word : text::split{words, ' '}) {
    std::optional<claim> shown =
        word.find('.') == text::npos ? std::nullopt : read_claim(word, url);
    if (!shown || (only_explicit && !shown->is_explicit)) continue;
    // No suffix ends in a digit, so that is the number of a footnote.
    if (shown->site.starts_with(target) && text::digits.covers(shown->site.substr(target.size())) &&
        text::is_letter(text::byte_at(target, target.size() - 1)))
      shown->site = target;
    // A text that names the target too is honest, unless that may be hidden beside a whole URL.
    if (shown->site == target && !(false_claim && false_claim->is_explicit)) return std::nullopt;
    if (false_claim || shown->site == target || is_cut_short(*shown, url)) continue;
    if (!around) around = wording_of(words, shown->site, url);
    if (is_misleading(*shown, *around, target, url)) false_claim = std::move(shown);
  }
  if (!false_claim) return std::nullopt;
  const std::string& site = false_claim->site;
  return text::concat(
      "the link's text shows ",
      text::excerpt(seen.find(site) == text::npos ? idna::decode_name(site) : site));
}

/// Returns a text with a URL for each word that names a mail address or, in a short text, a
/// protected site. Other names with a dot may be a person's, as "jo.li" is.
std::string with_urls_for_addresses(const context& url, std::string_view recipient_site) {
  const domain::protected_names& names = url.protected_names();
  const std::string words = as_words(url.link_text());
  const bool is_short = std::ranges::count(text::trim(words, text::c0_controls_and_space), ' ') < 3;
  // Lists and services write "jo@a.example via Docs" over their own address, and so say who sends.
  if (words.find(" via ") != text::npos && !shows_own_name(url)) return "";
  std::string as_urls;
  for (std::string_view word : text::split{words, ' '}) {
    const std::size_t at_sign = word.rfind('@');
    bool is_address = at_sign != 0 && at_sign != text::npos;
    if (is_address) {
      word.remove_prefix(at_sign + 1);
    } else if (const auto shown = is_short ? read_claim(word, url) : std::nullopt) {
      // A firm writes from its domains in other countries too.
      const bool is_same_firm =
          names.is_popular(recipient_site) &&
          domain::first_label(recipient_site) == domain::first_label(shown->site);
      is_address = !shown->is_explicit && names.contains(shown->site) && !is_same_firm;
    }
    as_urls += text::concat(is_address ? "https://" : "", word, " ");
  }
  return as_urls;
}

/// The domain of the first recipient is compared with that of each address in the text.
void check_mail_link(const context& url, reporter& report) {
  const std::string_view path = url.written(url_part::path).value_or("");
  const std::string address = text::percent_decode(path.substr(0, path.find(',')));
  if (address.find('@') == text::npos) return;
  const std::string domain = address.substr(address.rfind('@') + 1);
  context recipient{domain, url.options(), url.data(), context::bare_host};
  const std::string as_urls =
      with_urls_for_addresses(url, url.site_of(recipient.domain_name()).value_or(""));
  recipient.show_as(as_urls);
  if (!recipient.host()) return;
  if (const std::optional<std::string> claimed = find_false_claim(recipient, true))
    report.add(path, text::concat(*claimed, "; the mail address is at ",
                                  text::excerpt(recipient.host()->ascii)));
}

/// Returns "acme" for "https://github.com/acme/lib", or empty text if it is no repository there.
std::string owner_in(std::string_view written, std::string_view site) {
  const std::string address = text::lowered(written);
  std::string_view rest = address;
  for (const std::string_view start : {"https://", "http://", "www."}) {
    if (rest.starts_with(start)) rest.remove_prefix(start.size());
  }
  if (!rest.starts_with(text::concat(site, "/"))) return "";
  std::string_view owner = rest.substr(site.size() + 1);
  const bool has_name = !text::cut_after(owner, '/').value_or("").empty();
  return std::string{has_name && text::alphanumerics.with("-_.").covers(owner) ? owner : ""};
}

/// On a code host, the owner counts as much as the site does elsewhere.
void check_owner(const context& url, reporter& report) {
  const std::string_view site =
      url.domain_name().substr(url.domain_name().starts_with("www.") ? 4 : 0);
  const std::string_view seen = text::trim(url.link_text(), text::c0_controls_and_space);
  if (!text::is_listed(site, " github.com gitlab.com bitbucket.org codeberg.org ") ||
      seen.find(' ') != text::npos)
    return;
  const std::string shown = owner_in(seen, site);
  const std::string real = owner_in(text::concat(site, url.url() ? url.url()->path() : ""), site);
  // GitHub's own pages stand in the place of an owner.
  if (shown.empty() || real.empty() || shown == real ||
      text::is_listed(real, " orgs apps marketplace sponsors "))
    return;
  report.add(url.written(url_part::path).value_or(url.text()),
             text::concat("the link's text shows a repository of ", text::quote(shown),
                          ", but it leads to one of ", text::quote(real)));
}

void check_misleading_link(const context& url, reporter& report) {
  if (text::is_ascii(url.link_text()) && url.link_text().find('.') == text::npos) return;
  const std::string_view scheme = url.url() ? url.url()->scheme().value_or("") : "";
  if (url.host()) {
    if (const std::optional<std::string> claimed = find_false_claim(url, false))
      report.add(url.written(url_part::host).value_or(url.text()), *claimed + url.destination());
    check_owner(url, report);
  } else if (scheme == "mailto") {
    check_mail_link(url, report);
  } else if (!scheme.empty() && !text::is_listed(scheme, " javascript vbscript data ")) {
    if (const std::optional<std::string> claimed = find_false_claim(url, true))
      report.add(url.text(), text::concat(*claimed, "; the link opens the application for ",
                                          text::quote(scheme)));
  }
}

}  // namespace

constinit const rule misleading_link{
    {.name = "misleading-link",
     .severity = severity::warning,
     .summary = "The text of a link shows one site, and its target is another.",
     .explanation =
         "Phishing links show a trusted address and lead elsewhere. The rule compares sites, so "
         "another subdomain is fine. So are the names of files and packages, a brand in its own "
         "script, a sentence that only mentions a site, and a copy in the Internet Archive. For a "
         "link wrapper such as Safe Links, the stated target counts. In mail, a sender's name is "
         "compared with the sender's address. The rule needs a link's text, so it runs in 'urlward "
         "scan' and not in 'urlward lint'.",
     .bad_example = "[https://bank.example](https://other.example/login)",
     .good_example = "[bank.example](https://www.bank.example/login)"},
    check_misleading_link,
    url_class::link,
    category::lookalike};

}  // namespace urlward::lint
