#include "lint/link_claims.hpp"

#include <unicode/ubidi.h>

#include "domain/homograph/targets.hpp"
#include "idna/mapping.hpp"
#include "idna/uts46.hpp"
#include "text/character_table.hpp"
#include "text/describe.hpp"
#include "text/icu.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::lint {
namespace {

/// Top-level domains that are more often a file's extension, or a member in a program. Mail speaks
/// of neither, apart from the notifications of code hosts.
bool is_doubtful_suffix(std::string_view label, bool is_in_mail) {
  return label.size() != 2 || text::is_listed(label, " cs js md mk ml mm py rb rs sh so tf ts ") ||
         (!is_in_mail &&
          text::is_listed(
              label,
              " ac ai am as at by cc cf do fs gd gl gn gz id in is it la li mo ms no pl "
              "pm ps re st sv to "));
}

/// Returns the text in the order in which it is drawn, if an override reverses some of it.
std::string in_drawn_order(std::string_view link_text) {
  // NOLINTNEXTLINE(misc-misleading-bidirectional): it is written as an escape
  if (link_text.find("\u202E") == text::npos) return std::string{link_text};
  const std::u16string written = text::to_utf16(link_text);
  const icu::LocalUBiDiPointer layout{ubidi_open()};
  std::u16string drawn;
  text::require_success(
      text::icu_fill(drawn, written.size(), [&](UChar* out, int size, UErrorCode* status) {
        ubidi_setPara(layout.getAlias(), written.data(), text::icu_length(written), 0, nullptr,
                      status);
        return ubidi_writeReordered(layout.getAlias(), out, size, UBIDI_REMOVE_BIDI_CONTROLS,
                                    status);
      }));
  return text::to_utf8(drawn);
}

/// Whether the site spells a Cyrillic name in Latin letters, under a country's suffix. Systems of
/// transliteration differ little in the consonants.
bool is_transliterated(std::string_view name, std::string_view site) {
  constexpr std::u32string_view cyrillic = U"бвгджзклмнпрстфцчшщ";
  constexpr std::string_view latin = "bvgdzzklmnprstfccss";
  std::string expected;
  for (const text::character c : text::characters{name}) {
    if (const std::size_t at = cyrillic.find(c.value); at != text::npos) expected += latin[at];
  }
  std::string found{domain::first_label(site).substr(0, 63)};
  std::erase_if(found, [&](char c) { return !text::is_one_of(c, latin); });
  return domain::last_labels(site, 1).size() == 2 && !expected.empty() &&
         text::edit_distance(expected.substr(0, 63), found) <= expected.size() / 5;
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
  // Under a real suffix in that script it is an address too, which only its Latin twin may stand
  // for.
  return !domain::last_labels(site, 1).starts_with("xn--") ||
         !names.suffixes().has_listed_suffix(site) ||
         is_transliterated(brand, url.site_of(url.domain_name()).value_or(""));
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
  // Nobody can register a name with an underscore, which is rather one in a program.
  if (site.find('_') != text::npos || is_package(host) || is_brand_in_own_script(site, url))
    return false;
  // Products such as ASP.NET and Socket.IO are known by their capitals.
  for (const std::string_view product : {".NET", ".Net", ".IO"}) {
    if (url.link_text().find(product) != text::npos &&
        text::equals_ignoring_case(product.substr(1), last))
      return false;
  }
  // "brew.sh" is a site, unless the link leads to a file or a project of that name.
  if (last.size() == 2 && host == site && names.is_popular(site) &&
      domain::first_label(site).size() > 3 &&
      text::lowered(url.text()).find(domain::first_label(site)) == text::npos)
    return true;
  if (last == "info") return names.is_popular(site);
  // "x.test" is usually a function, and counts as a site only beside a reserved target.
  if (last == "test")
    return text::is_listed(domain::last_labels(url.domain_name(), 1), " test example ");
  // A word that only follows a dot is no suffix, unless it looks like one in Latin letters.
  if (last.starts_with("xn--")) {
    const domain::unicode_name decoded{last};
    const domain::label& suffix = decoded.labels().front();
    return names.suffixes().has_listed_suffix(site) ||
           (suffix.points.size() <= 3 && (suffix.all & text::looks_ascii) != 0);
  }
  return domain::is_familiar_suffix(last) || last == "example" ||
         (names.suffixes().has_listed_suffix(site) && !is_doubtful_suffix(last, url.is_in_mail()));
}

bool is_wide(char32_t c) {
  return c >= 0x80 && text::property_value(c, UCHAR_EAST_ASIAN_WIDTH) == U_EA_WIDE;
}

/// Mapping refuses characters that only look like a dot, such as U+2024.
std::string with_plain_dots(std::string_view link_text) {
  std::string plain;
  for (const text::character c : text::characters{link_text}) {
    const text::character_facts& facts = text::facts_of(c.value);
    plain += facts.is(text::looks_like_delimiter) && facts.delimiter == '.' ? "." : c.bytes;
  }
  return plain;
}

bool asks_to_sign_in(std::string_view words) {
  return text::contains_any(
      words, {"sign in ", "log in ", "login at ", "login to ", "войдите", "登录", "ログイン"});
}

bool calls_to_action(std::string_view word) {
  return text::is_listed(
             text::trim(word, text::byte_set{".:!"}),
             " visit click download open go continue log login log-in sign signin sign-in verify "
             "confirm unlock reset account anmelden melden konto connectez-vous compte "
             "inicia cuenta acesse conta accedi войти войдите перейдите ") ||
         text::contains_any(word, {"登录", "登入", "访问", "点击", "验证", "ログイン", "로그인"});
}

}  // namespace

std::string as_words(std::string_view link_text) {
  constexpr std::size_t longest = 2048;
  constexpr static text::byte_set breaks = text::c0_controls.with("\"'()<>[],;|");
  const std::string seen = idna::map(with_plain_dots(in_drawn_order(link_text.substr(0, longest))));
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

bool shows_own_name(const context& url) {
  const domain::index_pair& own = url.protected_names().own();
  const std::string_view name = domain::without_root(url.domain_name());
  if (own.is_empty() || own.contains(url.site_of(name).value_or(name))) return false;
  const std::string words = as_words(url.link_text());
  bool shows = false;
  for (const std::string_view word : text::split{words, ' '}) {
    const std::optional<claim> shown = read_claim(word.substr(word.rfind('@') + 1), url);
    shows = shows || (shown && own.contains(shown->site));
  }
  return shows;
}

wording wording_of(std::string_view words, std::string_view site, const context& url) {
  if (asks_to_sign_in(words)) return wording::address;
  // Chinese and Japanese have no spaces, and a word for about every two characters.
  std::size_t halves = 0;
  for (const std::string_view word : text::split{words, ' '}) {
    if (calls_to_action(word)) return wording::invitation;
    std::size_t wide = 0;
    for (const text::character c : text::characters{word}) wide += is_wide(c.value) ? 1U : 0U;
    if (!word.empty()) halves += std::max<std::size_t>(wide, 2);
  }
  if (halves <= 2 || words == idna::decode_name(site)) return wording::address;
  // A brand is written with a capital, and an address without.
  const bool is_brand = url.link_text().find(site) == text::npos &&
                        text::lowered(url.link_text()).find(site) != text::npos;
  return halves > 6 || is_brand ? wording::mention : wording::invitation;
}

}  // namespace urlward::lint
