#include "url/pairs.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "text/percent.hpp"
#include "text/split.hpp"

namespace urlward::pairs {
namespace {

constexpr auto tracking_lines = std::to_array<std::string_view>({
#include "tracking_parameters.inc"
});

struct tracker {
  /// This is the whole name, or else its start.
  std::string_view name;
  bool is_prefix;
  /// It tracks on these sites alone, unless there are none.
  std::string_view sites;
};

/// They are sorted by name.
constexpr auto trackers = [] {
  std::array<tracker, tracking_lines.size()> all{};
  std::ranges::transform(tracking_lines, all.begin(), [](std::string_view name) {
    const std::string_view sites = text::cut_after(name, ' ').value_or("");
    return tracker{name.substr(0, name.find('*')), name.ends_with('*'), sites};
  });
  return all;
}();

/// This has the index of the first tracker that starts with each byte, or with a later one.
constexpr auto first_tracker = [] {
  std::array<std::uint16_t, 257> all{};
  for (const tracker& each : trackers) {
    for (std::size_t byte = static_cast<unsigned char>(each.name.front()) + 1U; byte < all.size();
         ++byte)
      ++all[byte];
  }
  return all;
}();

/// A site such as "amazon.*" stands for that name in each country.
bool is_on_site(std::string_view host, std::string_view site) {
  if (host.ends_with('.')) host.remove_suffix(1);
  if (site.ends_with(".*")) {
    site.remove_suffix(2);
    host = host.substr(0, host.rfind('.'));
    if (host.ends_with(".co") || host.ends_with(".com")) host = host.substr(0, host.rfind('.'));
  }
  const std::size_t start = host.size() - std::min(site.size(), host.size());
  return text::equals_ignoring_case(host.substr(start), site) &&
         (start == 0 || host[start - 1] == '.');
}

bool is_tracking(std::string_view name, const url_view& target) {
  const std::size_t first = static_cast<unsigned char>(text::to_lower(text::byte_at(name, 0)));
  return std::any_of(trackers.begin() + first_tracker[first],
                     trackers.begin() + first_tracker[first + 1], [&](const tracker& each) {
                       if (!text::equals_ignoring_case(
                               each.is_prefix ? name.substr(0, each.name.size()) : name, each.name))
                         return false;
                       bool is_there = each.sites.empty();
                       for (const std::string_view site : text::split{each.sites, ' '})
                         is_there = is_there || is_on_site(target.host().value_or(""), site);
                       return is_there;
                     });
}

// These name the recipient of a mailing, whom a page must know to unsubscribe them or to show
// their copy of the mail.
constexpr auto recipient_names =
    std::to_array<std::string_view>({"_hsenc", "_kx", "mc_eid", "mkt_tok", "ml_subscriber",
                                     "ml_subscriber_hash", "oly_enc_id", "vero_id"});

/// Senders name such pages as they like, so this errs towards keeping the recipient.
bool needs_recipient(const url_view& target) {
  constexpr auto words = std::to_array<std::string_view>(
      {"unsub", "subscri", "optout", "optin", "pref", "consent", "webview", "webversion",
       "inbrowser", "viewonline", "viewemail", "kmaillists", "abmeld", "abbestell", "afmeld",
       "desabon", "desinscri", "suscrip", "disiscri"});
  std::string place = text::concat(target.host().value_or(""), target.path());
  for (const std::string_view pair : text::split{target.query().value_or(""), '&'}) {
    if (!is_tracking(name_of(pair), target)) place += pair;
  }
  place = text::lowered(place);
  std::erase_if(place, [](char byte) { return byte == '-' || byte == '_'; });
  return std::ranges::any_of(words,
                             [&](std::string_view word) { return place.find(word) != text::npos; });
}

}  // namespace

std::string decode(std::string_view written) {
  std::string spaced{written};
  std::ranges::replace(spaced, '+', ' ');
  return text::percent_decode(spaced);
}

bool matches_glob(std::string_view glob, std::string_view text) {
  // On a mismatch only the last "*" takes one more byte, which keeps the time polynomial.
  std::size_t after_star = text::npos;
  std::size_t star_end = 0;
  std::size_t g = 0;
  for (std::size_t t = 0; t < text.size();) {
    const std::size_t escape = g + 1 < glob.size() && glob[g] == '\\' ? 1 : 0;
    if (g < glob.size() && glob[g] == '*') {
      after_star = ++g;
      star_end = t;
    } else if (g < glob.size() && (glob[g] == '?' || glob[g + escape] == text[t])) {
      g += escape + 1;
      ++t;
    } else if (after_star != text::npos) {
      g = after_star;
      t = ++star_end;
    } else {
      return false;
    }
  }
  return glob.find_first_not_of('*', g) == text::npos;
}

bool tracking_test::operator()(std::string_view name) {
  if (!is_tracking(name, target_)) return false;
  if (std::ranges::none_of(recipient_names, std::bind_front(text::equals_ignoring_case, name)))
    return true;
  if (!needs_recipient_) needs_recipient_ = needs_recipient(target_);
  return !*needs_recipient_;
}

}  // namespace urlward::pairs
