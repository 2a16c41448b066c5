#include "domain/homograph/targets.hpp"

#include <algorithm>

#include "domain/homograph/skeleton.hpp"
#include "domain/names.hpp"
#include "idna/punycode.hpp"
#include "idna/uts46.hpp"
#include "text/utf8.hpp"

namespace urlward::domain {
namespace {

/// Returns what is left of both texts without the start and the end that they share.
std::pair<std::u32string_view, std::u32string_view> difference(std::u32string_view a,
                                                               std::u32string_view b) {
  const auto [in_a, in_b] = std::ranges::mismatch(a, b);
  a = {in_a, a.end()};
  b = {in_b, b.end()};
  while (!a.empty() && !b.empty() && a.back() == b.back()) {
    a.remove_suffix(1);
    b.remove_suffix(1);
  }
  return {a, b};
}

/// An edit adds, drops or changes one character, or swaps two neighbours.
// NOLINTNEXTLINE(misc-no-recursion): each call has one edit fewer
bool is_within_edits(std::u32string_view one, std::u32string_view other, std::size_t edits) {
  const auto [a, b] = difference(one, other);
  if (a.empty() || b.empty() || edits == 0) return a.size() + b.size() <= edits;
  const bool swapped = a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0];
  return is_within_edits(a.substr(1), b, edits - 1) || is_within_edits(a, b.substr(1), edits - 1) ||
         is_within_edits(a.substr(1), b.substr(1), edits - 1) ||
         (swapped && is_within_edits(a.substr(2), b.substr(2), edits - 1));
}

bool is_one_edit(std::u32string_view one, std::u32string_view other) {
  return one != other && is_within_edits(one, other, 1);
}

bool differ_in_a_near_glyph(std::u32string_view one, std::u32string_view other) {
  const auto [a, b] = difference(one, other);
  return one.size() > 1 && a.size() == 1 && b.size() == 1 &&
         text::are_near_glyphs(a.front(), b.front());
}

std::u32string decoded(std::string_view name) { return text::to_utf32(idna::decode_name(name)); }

bool is_near_miss(std::string_view site, std::string_view target) {
  const std::string_view stem = first_label(site);
  const std::string_view target_stem = first_label(target);
  // The same name under a quite different suffix is as likely to be the owner's.
  if (stem == target_stem) return is_one_edit(decoded(parent_of(site)), decoded(parent_of(target)));
  // An international name with the same skeleton is a homograph, which another rule reports.
  if (skeleton_of_stem(site) == skeleton_of_stem(target)) return !idna::has_ace_prefix(stem);
  if (differ_in_a_near_glyph(decoded(stem), decoded(target_stem))) return true;
  // Shorter names are one edit away from too many honest ones.
  const std::u32string plain = plain_spelling(target_stem);
  return count_letters(plain) >= shortest_distinctive_stem &&
         is_one_edit(plain_spelling(stem), plain);
}

/// A letter that is spelled as two, such as "rn" for "m", counts as one error.
bool has_two_errors(std::string_view site, std::u32string_view plain, std::string_view target) {
  const std::u32string wanted = plain_spelling(first_label(target));
  if (plain == wanted) return false;
  const std::string seen = skeleton_of_stem(site);
  const std::string real = skeleton_of_stem(target);
  return seen != real && (is_within_edits(plain, wanted, 2) ||
                          is_one_edit(text::to_utf32(seen), text::to_utf32(real)));
}

}  // namespace

std::optional<std::string_view> find_typo_target(std::string_view name,
                                                 const protected_names& names) {
  if (names.own().is_empty()) return std::nullopt;
  const std::optional<std::string_view> site = names.suffixes().site_of(without_root(name));
  if (!site || site->size() > longest_name || names.own().contains(*site)) {
    return std::nullopt;
  }
  // The dot after "www" is easily left out.
  for (const std::string_view prefix : {"www", "www-"}) {
    if (site->starts_with(prefix) && names.own().contains(site->substr(prefix.size()))) {
      return site->substr(prefix.size());
    }
  }
  // A popular site is no typosquat, however close its name is to the user's.
  if (names.is_popular(*site)) return std::nullopt;
  std::optional<std::string_view> found;
  const auto consider = [&](std::string_view target) {
    const bool is_better =
        !found || (parent_of(target) == parent_of(*site) && parent_of(*found) != parent_of(*site));
    if (is_better && is_near_miss(*site, target)) found = target;
  };
  const std::string_view stem = first_label(*site);
  const bool is_international = idna::has_ace_prefix(stem);
  const std::uint32_t checksum = checksum_of(stem);
  if (is_international || names.own().may_have_skeleton(checksum))
    names.own().for_each_candidate(key_kind::skeleton, skeleton_of_stem(stem), consider);
  const std::u32string plain = plain_spelling(stem);
  const auto may_match_without = [&](const char& byte) {
    return names.own().may_have_typo_key(checksum - checksum_of({&byte, 1}));
  };
  if (is_international || names.own().may_have_typo_key(checksum) ||
      std::ranges::any_of(stem, may_match_without))
    for_each_typo_key(plain, [&](std::string_view key) {
      names.own().for_each_candidate(key_kind::typo, key, consider);
    });
  names.for_each_long_own_name_near(plain, [&](std::string_view target) {
    if (!found && has_two_errors(*site, plain, target)) found = target;
  });
  return found;
}

}  // namespace urlward::domain
