#include "domain/homograph/targets.hpp"

#include <algorithm>
#include <array>

#include "domain/homograph/skeleton.hpp"
#include "domain/names.hpp"
#include "idna/punycode.hpp"

namespace urlward::domain {
namespace {

/// Returns another popular name that has the suffix of `site`, and the skeleton of its first label.
std::optional<std::string_view> find_twin(std::string_view site, const name_index& popular) {
  const std::string_view stem = first_label(site);
  if (stem.size() > longest_label || idna::has_ace_prefix(stem) || popular.contains(site))
    return std::nullopt;
  // The skeleton is built on the stack, so that linting an ordinary URL allocates nothing.
  std::array<char, 2 * longest_label> bytes{};
  char* end = bytes.data();
  for (const char& c : stem) {
    const std::string_view prototype = ascii_prototype(c);
    end = std::ranges::copy(prototype.empty() ? std::string_view{&c, 1} : prototype, end).out;
  }
  const std::string_view skeleton{bytes.data(), end};
  std::optional<std::string_view> found;
  popular.for_each_candidate(key_kind::skeleton, skeleton, [&](std::string_view target) {
    if (parent_of(target) == parent_of(site) && !idna::has_ace_prefix(target) &&
        first_label(target).size() >= shortest_distinctive_stem &&
        skeleton_of_stem(target) == skeleton)
      found = target;
  });
  return found;
}

}  // namespace

std::optional<std::string_view> find_ascii_lookalike(std::string_view name,
                                                     const protected_names& names) {
  name = without_root(name);
  const name_index& popular = names.popular().first;
  // Looking up a suffix is slow, so it comes last. That of a popular name has at most three labels,
  // and so the label before it is one of three.
  std::size_t end = name.rfind('.');
  for (int tries = 3; tries > 0 && end != text::npos && end > 0; --tries) {
    const std::size_t dot = name.rfind('.', end - 1);
    const std::string_view site = name.substr(dot + 1);
    const std::string_view stem = site.substr(0, end - dot - 1);
    end = dot;
    // Shorter labels are mostly "www" and parts of suffixes.
    if (stem.size() < 4 || !popular.may_have_skeleton_of(stem)) continue;
    const std::optional<std::string_view> twin = find_twin(site, popular);
    if (twin && names.suffixes().site_of(name) == site && !names.own().contains(site)) return twin;
  }
  return std::nullopt;
}

}  // namespace urlward::domain
