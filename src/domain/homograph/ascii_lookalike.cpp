#include "domain/homograph/targets.hpp"

#include <algorithm>
#include <array>
#include <bit>

#include "domain/homograph/services.hpp"
#include "domain/homograph/skeleton.hpp"
#include "domain/homograph/twin_filter.hpp"
#include "domain/names.hpp"
#include "idna/punycode.hpp"

namespace urlward::domain {
namespace {

/// A wrong download runs as code, so a build's host is worth a rare false alarm.
bool is_distinctive(std::string_view target) {
  const std::size_t size = first_label(target).size();
  return size >= shortest_distinctive_stem ||
         (size == shortest_distinctive_stem - 1 && std::ranges::binary_search(build_hosts, target));
}

/// Returns another popular name that has the suffix of `site`, and the skeleton of its first label.
std::optional<std::string_view> find_twin(std::string_view site, const name_index& popular) {
  const std::string_view stem = first_label(site);
  if (stem.size() > longest_label || idna::has_ace_prefix(stem) || popular.contains(site))
    return std::nullopt;
  // The skeleton is built on the stack, so that linting an ordinary URL allocates nothing.
  std::array<char, 2 * longest_label> bytes;
  char* end = bytes.data();
  for (const char& c : stem) {
    const std::string_view prototype = ascii_prototype(c);
    end = std::ranges::copy(prototype.empty() ? std::string_view{&c, 1} : prototype, end).out;
  }
  const std::string_view skeleton{bytes.data(), end};
  std::optional<std::string_view> found;
  popular.for_each_candidate(key_kind::skeleton, skeleton, [&](std::string_view target) {
    if (parent_of(target) == parent_of(site) && !idna::has_ace_prefix(target) &&
        is_distinctive(target) && skeleton_of_stem(target) == skeleton)
      found = target;
  });
  return found;
}

/// Returns the name from its last label of four bytes or more, leaving the top-level domain aside.
/// Shorter labels are mostly "www" and parts of suffixes.
std::string_view from_last_long_label(const marked_name& name) {
  const std::uint64_t dots = name.dots;
  const std::uint64_t before_last_dot = std::bit_floor(dots | 1U) - 1;
  const std::uint64_t starts =
      dots << 1U & ~(dots | dots >> 1U | dots >> 2U | dots >> 3U) & before_last_dot;
  return name.text.substr(static_cast<std::size_t>(std::bit_width(starts | 1U)) - 1);
}

}  // namespace

std::optional<std::string_view> find_ascii_lookalike(const marked_name& name,
                                                     const protected_names& names) {
  const name_index& popular = names.popular().first;
  if (name.dots != marked_name::unknown &&
      !may_be_twin(popular.twin_filter(), from_last_long_label(name)))
    return std::nullopt;
  // Looking up a suffix is slow, so each label that can start a popular name is tried in its place.
  for (auto site = last_labels(name.text, most_target_labels); !parent_of(site).empty();
       site = parent_of(site)) {
    const std::optional<std::string_view> twin = find_twin(site, popular);
    if (twin && names.suffixes().site_of(name.text) == site && !names.own().contains(site))
      return twin;
  }
  return std::nullopt;
}

}  // namespace urlward::domain
