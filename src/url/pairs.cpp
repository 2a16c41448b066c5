#include "url/pairs.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <utility>
#include <vector>

#include "text/percent.hpp"
#include "text/split.hpp"

namespace urlward::pairs {
namespace {

constexpr auto tracking_globs = std::to_array<std::string_view>({
#include "tracking_parameters.inc"
});

bool is_tracking(std::string_view name) {
  const std::string lower = text::lowered(name);
  return std::ranges::any_of(tracking_globs,
                             [&](std::string_view glob) { return matches_glob(glob, lower); });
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
    if (!is_tracking(name_of(pair))) place += pair;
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

std::string name_of(std::string_view pair) { return decode(pair.substr(0, pair.find('='))); }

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
  if (!is_tracking(name)) return false;
  if (std::ranges::count(recipient_names, text::lowered(name)) == 0) return true;
  if (!needs_recipient_) needs_recipient_ = needs_recipient(target_);
  return !*needs_recipient_;
}

std::optional<std::string> without(std::optional<std::string_view> query,
                                   const std::function<bool(std::string_view)>& unwanted) {
  if (!query) return std::nullopt;
  std::string kept;
  bool dropped = false;
  for (const std::string_view pair : text::split{*query, '&'}) {
    if (!pair.empty() && unwanted(name_of(pair))) {
      dropped = true;
    } else {
      kept.append(pair) += '&';
    }
  }
  if (dropped && kept.find_first_not_of('&') == text::npos) return std::nullopt;
  kept.pop_back();
  return kept;
}

std::optional<std::string> sorted(std::optional<std::string_view> query) {
  if (!query) return std::nullopt;
  using named_pair = std::pair<std::string, std::string_view>;
  std::vector<named_pair> all;
  for (const std::string_view pair : text::split{*query, '&'})
    all.emplace_back(name_of(pair), pair);
  // Empty pairs go last, and pairs of one name keep the order in which they stand in the query.
  std::ranges::sort(all, {}, [](const named_pair& each) {
    return std::tuple{each.second.empty(), std::string_view{each.first}, each.second.data()};
  });
  std::string out;
  for (const named_pair& each : all) out.append(each.second) += '&';
  out.pop_back();
  return out;
}

}  // namespace urlward::pairs
