#include "domain/homograph/targets.hpp"

#include "domain/homograph/skeleton.hpp"
#include "domain/names.hpp"
#include "idna/punycode.hpp"

namespace urlward::domain {
namespace {

/// This test spares most hosts the look-up of their suffix. The suffix of a popular name has at
/// most three labels, so the label before it is one of three.
bool may_resemble(std::string_view name, const name_index& popular) {
  std::size_t end = name.rfind('.');
  for (int tries = 3; tries > 0 && end != text::npos && end > 0; --tries) {
    const std::size_t dot = name.rfind('.', end - 1);
    const std::string_view label = name.substr(dot + 1, end - dot - 1);
    if (label.size() > 3 && popular.may_have_skeleton_of(label))
      return !popular.contains(name.substr(dot + 1));
    end = dot;
  }
  return false;
}

}  // namespace

std::optional<std::string_view> find_ascii_lookalike(std::string_view name,
                                                     const protected_names& names) {
  name = without_root(name);
  if (!may_resemble(name, names.popular().first)) return std::nullopt;
  const std::optional<std::string_view> site = names.suffixes().site_of(name);
  if (!site || idna::has_ace_prefix(*site) || names.contains(*site)) return std::nullopt;
  std::optional<std::string_view> found;
  names.popular().for_each_with_skeleton(skeleton_of_stem(*site), [&](std::string_view target) {
    if (parent_of(target) == parent_of(*site) && !idna::has_ace_prefix(target) &&
        first_label(target).size() >= shortest_distinctive_stem)
      found = target;
  });
  return found;
}

}  // namespace urlward::domain
