#include "domain/homograph/targets.hpp"
#include "domain/names.hpp"
#include "idna/mapping.hpp"
#include "idna/uts46.hpp"
#include "lint/embedded.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::lint {
namespace {

/// A site that a word of the link's text names.
struct claim {
  std::string site;
  /// The word can only be an address, and not a file's or a product's name.
  bool is_explicit = false;
  /// The whole host, of which `site` is the end.
  std::string host{};
};

/// Top-level domains that are more often a file's extension, or a member in a program.
bool is_doubtful_suffix(std::string_view label) {
  constexpr std::string_view doubtful =
      " ac ai am as at by cc cf cs do fs gd gl gn gz id in is it js la md mk ml mm mo ms no pl pm "
      "ps py rb re rs sh so st sv tf to ts ";
  return label.size() != 2 || text::is_listed(label, doubtful);
}

/// Brands write themselves like sites in their own script, as "Пример.ру" does, while their address
/// is in Latin letters.
bool is_brand_in_own_script(std::string_view site, const context& url) {
  const domain::protected_names& names = url.protected_names();
  const std::string shown = idna::decode_name(site);
  const std::string_view brand = domain::first_label(shown);
  if (text::is_ascii(brand) || text::letters.any_in(brand) || names.contains(site) ||
      domain::find_homograph(domain::unicode_name{site}, names))
    return false;
  // Under a country's suffix in the same script it may well be an address, unless it has a capital.
  return !domain::last_labels(site, 1).starts_with("xn--") ||
         !names.suffixes().has_listed_suffix(site) || url.link_text().find(brand) == text::npos;
}

/// Whether it is like "java.io" or "org.apache.commons.net".
bool is_package(std::string_view host) {
  return text::is_listed(domain::first_label(host),
                         " java javax jakarta android androidx kotlin scala clojure org com sun "
                         "std system ") &&
         text::is_listed(domain::last_labels(host, 1), " io net app nio org ");
}

bool is_plausible_site(std::string_view host, std::string_view site, const context& url) {
  const domain::protected_names& names = url.protected_names();
  const std::string_view last = domain::last_labels(site, 1);
  if (names.own().contains(site)) return true;
  if (is_package(host) || is_brand_in_own_script(site, url)) return false;
  // Products such as ASP.NET and Socket.IO are known by their capitals.
  for (const std::string_view product : {".NET", ".Net", ".IO"}) {
    if (url.link_text().find(product) != text::npos &&
        text::equals_ignoring_case(product.substr(1), last))
      return false;
  }
  if (last == "info") return names.is_popular(site);
  // "x.test" is usually a function, and counts as a site only beside a reserved target.
  if (last == "test")
    return text::is_listed(domain::last_labels(url.domain_name(), 1), " test example ");
  return domain::is_familiar_suffix(last) || last == "example" || last.starts_with("xn--") ||
         (names.suffixes().has_listed_suffix(site) && !is_doubtful_suffix(last));
}

/// Returns the text as it looks: in lower case, with plain dots, without invisible characters, and
/// with a space wherever a reader sees an address start or end.
std::string as_words(std::string_view link_text) {
  constexpr std::size_t longest = 2048;
  constexpr static text::byte_set breaks = text::c0_controls.with("\"'()<>[],;|");
  const std::string seen = idna::map(link_text.substr(0, longest));
  const auto is_wide = [](char32_t c) {
    return c >= 0x80 && text::property_value(c, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE;
  };
  const auto is_latin = [](char32_t c) {
    return c < 0x80 && text::alphanumerics.contains(static_cast<char>(c));
  };
  std::string words;
  char32_t previous = 0;
  for (const text::character c : text::characters{seen}) {
    // The mapping keeps the two joiners, which a reader does not see either.
    if (c.value == U'\u200C' || c.value == U'\u200D') continue;
    const std::string_view rest = std::string_view{seen}.substr(text::span_of(c.bytes, seen).start);
    const bool starts_url = (rest.starts_with("http://") || rest.starts_with("https://")) &&
                            previous != '/' && previous != '=';
    if (starts_url || (is_wide(c.value) && is_latin(previous)) ||
        (is_latin(c.value) && is_wide(previous)))
      words += ' ';
    const bool is_break =
        c.value < 0x80 ? breaks.contains(c.bytes.front())
                       : !text::in_category(c.value, U_GC_L_MASK | U_GC_M_MASK | U_GC_N_MASK);
    words += is_break ? " " : c.bytes;
    previous = c.value;
  }
  return words;
}

std::optional<claim> read_claim(std::string_view word, const context& url) {
  constexpr static text::byte_set host_end{"/\\?#:"};
  word = text::trim(word, text::byte_set{"\"'`*_~<>()[],.;:!?"});
  const std::size_t slashes = word.find("://");
  const bool has_scheme = slashes != text::npos && word.starts_with("http");
  if (has_scheme) word.remove_prefix(slashes + 3);
  const result<mapped_host> host = parse_host(word.substr(0, host_end.find(word)));
  if (!host) return std::nullopt;
  const std::string_view name = domain::without_root(host->ascii());
  if (host->kind() != host_kind::domain)
    return has_scheme ? std::optional{claim{std::string{name}, true}} : std::nullopt;
  const std::optional<std::string_view> site = url.site_of(name);
  if (!site || !domain::is_dns_name(name)) return std::nullopt;
  const bool is_explicit = has_scheme || name.starts_with("www.");
  if (!is_explicit && !is_plausible_site(name, *site, url)) return std::nullopt;
  return claim{std::string{*site}, is_explicit, std::string{name}};
}

bool is_code_host(std::string_view site) { return site == "github.com" || site == "gitlab.com"; }

/// Products are named like sites, as socket.io is, and sites are written about on other sites.
bool is_about(std::string_view site, std::string_view target, const context& url) {
  std::string path = text::lowered(text::percent_decode(url.written(url_part::path).value_or("")));
  if (is_code_host(target)) return path.find(domain::first_label(site)) != text::npos;
  if (!url.protected_names().is_popular(target)) return false;
  // The addresses of articles have hyphens for dots.
  std::string name{site};
  std::ranges::replace(name, '.', '-');
  std::ranges::replace(path, '.', '-');
  return path.find(name) != text::npos;
}

/// Libraries, image registries and the API groups of Kubernetes are named under ".io", and link to
/// a manual or a repository elsewhere.
bool names_software(const claim& shown, std::string_view target, const context& url) {
  const domain::protected_names& names = url.protected_names();
  if (!shown.site.ends_with(".io") || shown.site.find('.') != shown.site.size() - 3) return false;
  const bool has_more_labels = shown.host != shown.site;
  return !names.is_popular(shown.site) || names.is_popular(target) || has_more_labels ||
         url.text().find(shown.site) != text::npos;
}

/// The text around a name.
enum class wording : std::uint8_t {
  name_alone,
  /// It has a few more words, or asks the reader to go there.
  invitation,
  /// It is a sentence or a title that mentions the name.
  mention,
};

wording wording_of(std::string_view words, std::string_view site, const context& url) {
  std::size_t count = 0;
  for (const std::string_view word : text::split{words, ' '}) {
    if (text::is_listed(word,
                        " visit click open go continue log login sign signin verify confirm "
                        "secure unlock reset account "))
      return wording::invitation;
    count += word.empty() ? 0U : 1U;
  }
  if (count == 1) return wording::name_alone;
  // A brand is written with a capital, and an address without.
  const bool is_brand = url.link_text().find(site) == text::npos;
  return count > 3 || is_brand ? wording::mention : wording::invitation;
}

bool is_misleading(const claim& shown, wording around, std::string_view target,
                   const context& url) {
  const domain::protected_names& names = url.protected_names();
  if (target == "archive.org" && url.text().find(shown.site) != text::npos) return false;
  if (names.own().contains(shown.site)) return true;
  // Changelogs link the titles of issues and commits, which may quote any URL.
  if (shown.is_explicit) return around != wording::mention || !is_code_host(target);
  if (around == wording::mention || names_software(shown, target, url)) return false;
  if (names.is_popular(shown.site) && !names.is_popular(target)) return true;
  return around == wording::name_alone && !is_about(shown.site, target, url);
}

void check(const context& url, reporter& report) {
  const std::optional<host_view>& host = url.host();
  if (!host || (text::is_ascii(url.link_text()) && url.link_text().find('.') == text::npos)) return;
  const std::string_view name = domain::without_root(host->ascii);
  const std::string_view target =
      url.site_of(url.domain_name()) ? url.site_of(name).value_or(name) : name;
  // In forwarded mail, the text is often the wrapped link itself.
  const std::optional<std::string> unwrapped = final_target(url.link_text(), url.options());
  const std::string seen = as_words(unwrapped ? *unwrapped : url.link_text());
  const std::string_view words = text::trim(seen, text::c0_controls_and_space);
  std::optional<claim> false_claim;
  for (const std::string_view word : text::split{words, ' '}) {
    std::optional<claim> shown =
        word.find('.') == text::npos ? std::nullopt : read_claim(word, url);
    if (!shown) continue;
    // A text that names the target too is honest, unless that may be hidden beside a whole URL.
    if (shown->site == target && !(false_claim && false_claim->is_explicit)) return;
    if (!false_claim && shown->site != target &&
        is_misleading(*shown, wording_of(words, shown->site, url), target, url))
      false_claim = std::move(shown);
  }
  if (!false_claim) return;
  const std::string& site = false_claim->site;
  const std::string visible = seen.find(site) == text::npos ? idna::decode_name(site) : site;
  report.add(url.written(url_part::host).value_or(url.text()),
             text::concat("the link's text shows ", text::excerpt(visible), url.destination()));
}

// The target's site is known if two whole labels follow the last placeholder.
bool is_false_alarm(const occurrence& url, byte_span host) {
  const std::size_t last_dot = url.head().rfind('.', host.end - 2);
  const std::size_t site =
      last_dot == text::npos ? text::npos : url.head().rfind('.', last_dot - 1);
  if (site != text::npos && site >= host.start) host.start = static_cast<std::uint32_t>(site);
  return overlaps_placeholder(url, host);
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
         "link wrapper such as Safe Links, the stated target counts. The "
         "rule needs a link's text, so it runs in 'urlward scan' and not in 'urlward lint'.",
     .bad_example = "[https://bank.example](https://other.example/login)",
     .good_example = "[bank.example](https://www.bank.example/login)"},
    check,
    url_class::link,
    category::lookalike,
    is_false_alarm};

}  // namespace urlward::lint
