#include "domain/homograph/targets.hpp"

#include <algorithm>
#include <array>

#include "domain/homograph/services.hpp"
#include "domain/names.hpp"
#include "idna/punycode.hpp"

namespace urlward::domain {
namespace {

// Shorter popular names, such as "web.de" and "t.co", turn up in honest hosts by chance.
constexpr std::size_t shortest_popular_name = 7;

/// A name that is on no list counts only with one of these. Other suffixes are also common words.
bool ends_any_name(std::string_view label) {
  return label == "com" || label == "org" || label == "net" || label == "io" || label == "gov";
}

/// Whether the name ends in a country's second level for firms or offices, such as "co.uk".
bool ends_in_second_level(std::string_view name, const protected_names& names) {
  const std::string_view suffix = last_labels(name, 2);
  // The states of the US have such names too, and so have many a network's regions.
  return text::is_listed(first_label(suffix), " ac co com go gob gov ne net or org ") &&
         !suffix.ends_with(".us") && suffix != name &&
         names.suffixes().suffix_of(name, suffix_list::icann) == suffix;
}

/// Whether a site is one of those that carry other sites' traffic, to judge by its name.
bool is_carrier(std::string_view site) {
  return text::contains_any(first_label(site), {"cdn", "dns", "gslb"}) ||
         !find_service(site, content_delivery).empty();
}

bool is_academic(std::string_view name, const protected_names& names) {
  const std::string_view kind =
      first_label(names.suffixes().suffix_of(name, suffix_list::icann).value_or(""));
  return kind == "edu" || (kind == "ac" && !name.ends_with(".ac"));
}

/// Anybody can call a subdomain "ezproxy", so the site must be a university's, or well known.
bool is_library_proxy(std::string_view parent, const protected_names& names) {
  constexpr auto words = std::to_array<std::string_view>({"prox", "ezp", "lib", "bib"});
  return std::ranges::any_of(
             words, [&](std::string_view word) { return parent.find(word) != text::npos; }) &&
         (is_academic(parent, names) ||
          names.is_popular(names.suffixes().site_of(parent).value_or("")));
}

bool deceives(std::string_view name, const embedding& found, const protected_names& names) {
  const std::optional<std::string_view> site = names.suffixes().site_of(name);
  // In "example.com.au" the piece is the start of the host's own site, and so is not embedded.
  if (!site || found.piece.data() >= site->data()) return false;
  // A private suffix, such as "github.io", is a name that readers know.
  if (names.suffixes().suffix_of(found.target, suffix_list::icann) == found.target ||
      names.own().contains(*site))
    return false;
  if (first_label(found.target) == "www") return false;
  if (first_label(*site) == first_label(found.target) && names.is_popular(*site)) return false;
  // Aliases are chained from one carrier to the next, and nobody signs in at a carrier's name.
  if (is_carrier(found.target) && !names.own().contains(found.target) &&
      !std::ranges::binary_search(build_hosts, found.target) && is_carrier(*site))
    return false;
  return !is_named_by_service(name, found.target, names);
}

/// Takes `count` labels before `end` for a whole name, though no list has it.
std::optional<embedding> find_unlisted(std::string_view name, std::size_t end, std::size_t count,
                                       const protected_names& names) {
  const std::string_view piece = last_labels(name.substr(0, end), count);
  const std::string_view parent = name.substr(end + 1);
  // In "example.org.ru" and "example.net.eu.org", the label is part of the host's own suffix.
  if (parent_of(parent).empty() ||
      names.suffixes().suffix_of(name).value_or(name).size() > parent.size() ||
      !names.suffixes().site_of(parent, suffix_list::icann) || is_local_name(name))
    return std::nullopt;
  // Universities have departments that are called "net" or "gov".
  if (!piece.ends_with(".com") && is_academic(name, names)) return std::nullopt;
  // Large services name their own parts so, as in "api.gov.teams.example".
  const std::string_view site = names.suffixes().site_of(name).value_or(name);
  if (names.is_popular(site) && find_service(name, hosting_services).empty()) return std::nullopt;
  embedding found{std::string{piece}, piece};
  return deceives(name, found, names) ? std::optional{std::move(found)} : std::nullopt;
}

/// Looks for a protected name at the end of `seen`, which is how a reader sees `name` up to `end`.
std::optional<embedding> find_ending(std::string_view name, std::string_view seen, std::size_t end,
                                     bool may_be_popular, const protected_names& names) {
  for (std::size_t count = 2; count <= most_target_labels; ++count) {
    const std::string_view whole = last_labels(seen, count);
    const std::string_view after_hyphen = whole.substr(first_label(whole).rfind('-') + 1);
    for (const std::string_view target : {whole, after_hyphen}) {
      const bool popular = may_be_popular && target.size() >= shortest_popular_name &&
                           names.popular().contains(target);
      if (popular || names.own().contains(target)) {
        const std::size_t start = seen.size() - target.size();
        embedding found{std::string{target}, name.substr(start, end - start)};
        if (deceives(name, found, names)) return found;
      }
      if (after_hyphen.size() == whole.size()) break;
    }
    if (whole.size() == seen.size()) break;
  }
  return std::nullopt;
}

/// Whether `word` could be the top-level domain of a popular name. Testing this first saves most
/// hosts the look-ups.
bool may_end_popular_name(std::string_view word) {
  return word.size() == 2 || is_familiar_suffix(word);
}

/// Whether a top-level domain could stand inside the name: a word of two to four bytes that follows
/// a dot and is not the last.
bool may_hold_popular_name(const marked_name& name) {
  const std::uint64_t ends = name.dots | name.hyphens;
  return (name.dots & (ends >> 3U | ends >> 4U | ends >> 5U)) != 0;
}

/// The Punycode label at `start` may show a suffix, or begin with one, and so end a protected name.
std::optional<embedding> find_at_ace_label(std::string_view name, std::size_t start,
                                           std::size_t end, const protected_names& names) {
  if (end < name.size() && !names.own().is_empty()) {
    if (auto found = find_ending(name, name.substr(0, end), end, false, names)) return found;
  }
  const std::string_view label = name.substr(start, end - start);
  // Punycode without a hyphen after "xn--" encodes no ASCII at all.
  if (label.rfind('-') < idna::ace_prefix.size()) return std::nullopt;
  std::string word;
  for (const char32_t c : idna::decode_label(label).value_or(U"")) {
    if (c >= 0x80 || c == '-') break;
    word += static_cast<char>(c);
  }
  return find_ending(name, text::concat(name.substr(0, start), word), end,
                     may_end_popular_name(word), names);
}

}  // namespace

bool is_named_by_service(std::string_view name, std::string_view customer,
                         const protected_names& names) {
  const std::size_t at = name.find(customer);
  const char next = at == text::npos ? '\0' : text::byte_at(name, at + customer.size());
  if (next != '.' && next != '-') return false;
  // Anybody can name a bucket. The user knows which of those with the user's own name are real.
  if ((next == '-' || names.own().contains(customer)) &&
      !find_service(name, hosting_services).empty())
    return false;
  return !find_service(name, content_delivery).empty() ||
         (next == '.' && is_library_proxy(name.substr(at + customer.size() + 1), names));
}

std::optional<embedding> find_embedded(const marked_name& marked, const protected_names& names) {
  constexpr static text::byte_set word_end{".-"};
  if (names.own().is_empty() && !may_hold_popular_name(marked)) return std::nullopt;
  const std::string_view name =
      marked.text.size() > longest_name ? last_labels(marked.text, most_dns_labels) : marked.text;
  std::optional<embedding> unlisted;
  for (std::size_t dot = name.find('.'); dot != text::npos; dot = name.find('.', dot + 1)) {
    const std::size_t end = word_end.find(name, dot + 1);
    if (end == name.size()) break;
    const std::string_view word = name.substr(dot + 1, end - dot - 1);
    const bool may_be_popular = may_end_popular_name(word);
    if (!may_be_popular && names.own().is_empty()) continue;
    std::optional<embedding> found =
        idna::has_ace_prefix(name.substr(dot + 1))
            ? find_at_ace_label(name, dot + 1, std::min(name.find('.', dot + 1), name.size()),
                                names)
            : find_ending(name, name.substr(0, end), end, may_be_popular, names);
    if (found) return found;
    if (name[end] != '.') continue;
    // "bank.com.au" takes the place of "bank.com", which was found one label earlier.
    const bool may_grow =
        !unlisted || unlisted->piece.end() == name.begin() + static_cast<std::ptrdiff_t>(dot);
    if (may_grow && word.size() == 2 && ends_in_second_level(name.substr(0, end), names)) {
      unlisted = find_unlisted(name, end, 3, names);
    } else if (!unlisted && ends_any_name(word)) {
      unlisted = find_unlisted(name, end, 2, names);
    }
  }
  return unlisted;
}

}  // namespace urlward::domain
