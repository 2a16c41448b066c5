#include "url/wrappers/services.hpp"

#include <array>
#include <bit>
#include <bitset>
#include <set>

#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"
#include "url/scheme_use.hpp"
#include "url/wrappers/encodings.hpp"

namespace urlward::wrappers {
namespace {

using namespace text;

struct form {
  std::string_view service;
  std::string_view paths;
  /// This has a space before and after each name.
  std::string_view parameters;
  wrappers::encoding encoding;
};

struct host_entry {
  /// A leading dot stands for any subdomain.
  std::string_view name;
  std::uint16_t form_index;
};

// This defines `forms`, and `hosts` in sorted order.
#include "link_wrappers.inc"

constexpr std::size_t ending_size = 8;
static_assert(std::ranges::all_of(hosts,
                                  [](auto each) { return each.name.size() >= ending_size; }));

constexpr std::uint16_t hash_ending(std::string_view host) {
  std::array<char, ending_size> bytes{};
  std::copy_n(host.end() - ending_size, ending_size, bytes.begin());
  return static_cast<std::uint16_t>(std::bit_cast<std::uint64_t>(bytes) * 0x9E3779B97F4A7C15U >>
                                    50U);
}

/// This has a bit for each hash of the last bytes of a service's host.
constexpr auto known_endings = [] {
  std::array<std::uint64_t, 256> bits{};
  for (const host_entry& each : hosts)
    bits[hash_ending(each.name) / 64] |= std::uint64_t{1} << hash_ending(each.name) % 64;
  return bits;
}();

/// Returns the forms whose hosts end like this one. Most links to such a site are no wrappers, and
/// this lets their paths rule them out before any host is compared.
std::bitset<forms.size()> forms_ending_like(std::string_view host) {
  static const auto by_hash = [] {
    std::array<std::pair<std::uint16_t, std::uint16_t>, hosts.size()> all{};
    std::ranges::transform(hosts, all.begin(), [](const host_entry& each) {
      return std::pair{hash_ending(each.name), each.form_index};
    });
    std::ranges::sort(all);
    return all;
  }();
  const std::uint16_t hash = hash_ending(host);
  std::bitset<forms.size()> found;
  for (const auto* each = std::ranges::lower_bound(by_hash, std::pair{hash, std::uint16_t{0}});
       each != by_hash.end() && each->first == hash; ++each)
    found.set(each->second);
  return found;
}

const std::bitset<forms.size()>& forms_with_target_in_path() {
  static const auto found = [] {
    std::bitset<forms.size()> all;
    for (std::size_t i = 0; i < forms.size(); ++i) all[i] = forms[i].paths.find('{') != npos;
    return all;
  }();
  return found;
}

/// Returns the forms whose paths may have this byte after the first slash.
const std::bitset<forms.size()>& forms_starting_with(char byte) {
  static const auto by_byte = [] {
    std::array<std::bitset<forms.size()>, 256> all;
    for (std::size_t i = 0; i < forms.size(); ++i) {
      for (const std::string_view pattern : split{forms[i].paths, ' '}) {
        const char first = byte_at(pattern, 1);
        all[static_cast<unsigned char>(first)].set(i);
        if (first != '*' && first != '{') continue;
        for (auto& each : all) each.set(i);
      }
    }
    all['%'].set();
    return all;
  }();
  return by_byte[static_cast<unsigned char>(byte)];
}

bool has_host(std::size_t form_index, std::string_view host) {
  for (std::size_t start = 0; start != npos; start = host.find('.', start + 1)) {
    const auto entries = std::ranges::equal_range(hosts, host.substr(start), {}, &host_entry::name);
    if (std::ranges::count(entries, form_index, &host_entry::form_index) != 0) return true;
  }
  return false;
}

std::string_view without_root(std::string_view host) {
  return host.substr(0, host.size() - (host.ends_with('.') ? 1 : 0));
}

/// Returns the piece of the URL that the pattern marks, which is empty if it marks none. Returns
/// nothing if the path does not match.
std::optional<std::string_view> match_path(std::string_view pattern, const url_view& link) {
  std::string_view rest = link.path().empty() ? "/" : link.path();
  std::string_view marked;
  for (const std::string_view wanted : split{pattern.substr(1), '/'}) {
    if (wanted == "**") return marked;
    if (rest.empty()) return std::nullopt;
    rest.remove_prefix(1);
    if (wanted == "{rest}" && !rest.empty()) {
      const std::string_view last = link.query().value_or(rest);
      return std::string_view{rest.data(), last.data() + last.size()};
    }
    const std::string_view segment = rest.substr(0, rest.find('/'));
    rest.remove_prefix(segment.size());
    if (wanted == "{segment}") {
      marked = segment;
    } else if (wanted != "*" && wanted != segment &&
               (find_escape(segment) == npos || wanted != text::percent_decode(segment))) {
      return std::nullopt;
    }
  }
  return rest.empty() ? std::optional{marked} : std::nullopt;
}

/// A piece of a link that may hold a target. Only a parameter has a name.
struct place {
  std::string name;
  std::string_view value;
};

std::optional<std::string_view> match_any_path(const form& known, const url_view& link) {
  for (const std::string_view pattern : split{known.paths, ' '}) {
    if (const std::optional<std::string_view> marked = match_path(pattern, link)) return marked;
  }
  return std::nullopt;
}

std::vector<place> find_places(const form& known, const url_view& link, std::string_view marked) {
  if (!marked.empty()) return {{"", marked}};
  std::vector<place> places;
  for (std::string_view written : split{link.query().value_or(""), '&'}) {
    const std::optional<std::string_view> value = cut_after(written, '=');
    // Links that were copied out of HTML often keep their "&amp;".
    if (written.starts_with("amp;")) written.remove_prefix(4);
    std::string name = lowered(text::percent_decode(written));
    if (value && is_listed(name, known.parameters)) places.push_back({std::move(name), *value});
  }
  return places;
}

/// Returns whether there is a scheme, and more than slashes after it.
bool is_absolute(std::string_view text) {
  return find_scheme_use(text, false) == scheme_use::present &&
         text.find_first_not_of("/\\", text.find(':') + 1) != npos;
}

/// Resolves the relative targets that lead to another site.
std::string resolved(std::string target, const url_view& link) {
  if (target.starts_with("//")) return "https:" + target;
  // Phishers have Google redirect to its own AMP viewer.
  if (target.starts_with("amp/")) target.insert(0, 1, '/');
  return target.starts_with("/amp/") ? concat("https://", link.host().value_or(""), target)
                                     : target;
}

bool starts_with_host(std::string_view text) {
  const std::string_view host = text.substr(0, text.find_first_of("/?#"));
  return host.find(' ') == npos && host.find('.') != npos && !host.starts_with('.');
}

std::vector<stated_target> read_targets(const form& known, const url_view& link,
                                        std::string_view marked) {
  std::vector<stated_target> found;
  std::vector<std::pair<std::string, stated_target>> without_scheme;
  std::set<std::string> names_with_url;
  for (const auto& [name, value] : find_places(known, link, marked)) {
    for (std::string& bytes : decode(known.encoding, value)) {
      std::string text = resolved(as_url_text(std::move(bytes)), link);
      if (is_absolute(text)) {
        found.push_back({known.service, std::move(text), value});
        names_with_url.insert(name);
      } else if (starts_with_host(text)) {
        without_scheme.push_back({name, {known.service, "https://" + text, value}});
      }
    }
  }
  // Beside its `url`, a link of Google's has the search words in `q`, and they may be a host.
  for (auto& [name, target] : without_scheme) {
    if (names_with_url.empty() || names_with_url.contains(name)) found.push_back(std::move(target));
  }
  for (stated_target& each : found) each.is_site_only = known.encoding == encoding::site;
  found.erase(std::ranges::unique(found, {}, &stated_target::text).begin(), found.end());
  return found;
}

}  // namespace

bool may_be_wrapper(std::string_view host) {
  host = without_root(host);
  if (host.size() < ending_size) return false;
  const std::size_t hash = hash_ending(host);
  return (known_endings[hash / 64] >> hash % 64 & 1U) != 0;
}

std::vector<stated_target> stated_targets(const url_view& link) {
  const std::string_view host = without_root(link.host().value_or(""));
  if (!may_be_wrapper(host) || link.port() || (link.scheme() != "https" && link.scheme() != "http"))
    return {};
  auto candidates = forms_starting_with(byte_at(link.path(), 1));
  if (!link.query()) candidates &= forms_with_target_in_path();
  if (candidates.any()) candidates &= forms_ending_like(host);
  for (std::size_t i = 0; candidates.any() && i < forms.size(); ++i) {
    if (!candidates[i]) continue;
    const std::optional<std::string_view> marked = match_any_path(forms[i], link);
    if (marked && has_host(i, host)) return read_targets(forms[i], link, *marked);
  }
  return {};
}

std::string as_url_text(std::string bytes) {
  return find_invalid_utf8(bytes) ? percent_encode(bytes, non_ascii) : std::move(bytes);
}

}  // namespace urlward::wrappers
