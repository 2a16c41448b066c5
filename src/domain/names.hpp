// The labels of a name in ASCII form.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "text/ascii.hpp"
#include "text/swar.hpp"

namespace urlward::domain {

/// The DNS allows this many bytes in a name without its trailing dot.
inline constexpr std::size_t longest_name = 253;

constexpr std::string_view without_root(std::string_view name) {
  return name.ends_with('.') ? name.substr(0, name.size() - 1) : name;
}

/// Use this to compare names, since some resolvers ignore even several trailing dots.
constexpr std::string_view without_trailing_dots(std::string_view name) {
  return name.substr(0, name.find_last_not_of('.') + 1);
}

/// A name without its root, and a bit for each of its dots and hyphens. Several rules rule most
/// hosts out with these bits, and so they are found once.
struct marked_name {
  marked_name() = default;
  explicit marked_name(std::string_view name) : text(without_root(name)) {
    if (text.empty() || text.size() > 63) return;
    dots = text::positions_of('.', text);
    hyphens = text::positions_of('-', text);
  }

  /// An empty or very long name has all bits set, which rules nothing out.
  static constexpr std::uint64_t unknown = ~std::uint64_t{0};

  std::string_view text;
  std::uint64_t dots = unknown;
  std::uint64_t hyphens = unknown;
};

inline bool has_empty_label(std::string_view name) {
  return name.empty() || name.front() == '.' || name.back() == '.' || text::has_double('.', name);
}

/// The name must be in lower case, and have no trailing dot.
inline bool is_dns_name(std::string_view name) {
  return !has_empty_label(name) && name.size() <= longest_name && text::dns_bytes.covers(name);
}

constexpr std::string_view first_label(std::string_view name) {
  return name.substr(0, name.find('.'));
}

/// The parent of a single label is empty.
constexpr std::string_view parent_of(std::string_view name) {
  return name.substr(std::min(first_label(name).size() + 1, name.size()));
}

/// Returns all of the name if it has no more than `count` labels.
constexpr std::string_view last_labels(std::string_view name, std::size_t count) {
  std::size_t start = name.size();
  for (; start > 0; --start) {
    if (name[start - 1] == '.' && --count == 0) break;
  }
  return name.substr(start);
}

/// Returns as many of the name's last labels as a list or a store could hold.
constexpr std::string_view storable_part(std::string_view name) {
  return name.size() <= longest_name ? name
                                     : parent_of(name.substr(name.size() - longest_name - 1));
}

/// Whether `name` is `ancestor`, or lies under it.
constexpr bool is_within(std::string_view name, std::string_view ancestor) {
  return name.ends_with(ancestor) &&
         (name.size() == ancestor.size() || name[name.size() - ancestor.size() - 1] == '.');
}

/// Returns false only if the name lies under none of the trees. It compares just the last eight
/// bytes, and has no branch to mispredict.
template <const auto& Trees>
bool may_be_under(std::string_view name) {
  struct ending {
    std::uint64_t bytes = 0;
    std::uint64_t mask = 0;
  };
  constexpr static auto endings = [] {
    std::array<ending, Trees.size()> all{};
    for (std::size_t i = 0; i < all.size(); ++i) {
      for (std::size_t back = 0; back < 8 && back <= Trees[i].size(); ++back) {
        const char byte = back < Trees[i].size() ? Trees[i][Trees[i].size() - 1 - back] : '.';
        all[i].bytes |= std::uint64_t{static_cast<unsigned char>(byte)} << (56 - (8 * back));
        all[i].mask |= std::uint64_t{0xFF} << (56 - (8 * back));
      }
    }
    return all;
  }();
  if (name.size() < 8) return true;
  const std::uint64_t last = text::word_at(name, name.size() - 8);
  bool found = false;
  for (const ending& each : endings) found |= (last & each.mask) == each.bytes;
  return found;
}

/// A name that by standard or by convention means something only on this machine or its network.
inline bool is_local_name(std::string_view name) {
  constexpr static auto local_trees = std::to_array<std::string_view>(
      {// RFC 6761, RFC 6762 with its appendix G, RFC 8375 and RFC 9665 name these.
       "localhost", "local", "internal", "intranet", "private", "corp", "home", "lan", "home.arpa",
       "service.arpa",
       // Hosts files and routers use these by default.
       "localdomain", "localdomain4", "localdomain6", "localnet", "mshome.net",
       // Kubernetes, Consul, containers and virtual machines find their services under these.
       "svc", "default", "kube-system", "consul", "docker", "podman", "lxd", "incus", "novalocal",
       "openstacklocal",
       // These are the clouds' metadata services that are not under .internal.
       "metadata.goog", "metadata.azure.com", "metadata.cloud.ibm.com", "metadata.tencentyun.com",
       "metadata.packet.net", "metadata.platformequinix.com"});
  name = without_trailing_dots(name);
  const auto covers = [&](std::string_view tree) { return is_within(name, tree); };
  return parent_of(name).empty() ||
         (may_be_under<local_trees>(name) && std::ranges::any_of(local_trees, covers));
}

/// A name that RFC 2606 keeps for documentation and tests.
constexpr bool is_reserved_name(std::string_view name) {
  constexpr auto trees = std::to_array<std::string_view>(
      {"example", "test", "invalid", "example.com", "example.net", "example.org"});
  return std::ranges::any_of(trees, [&](std::string_view tree) { return is_within(name, tree); });
}

/// The top-level domains that people know as such wherever they stand. Most others are also
/// words or surnames.
constexpr bool is_familiar_suffix(std::string_view label) {
  return label == "com" || label == "net" || label == "org" || label == "gov" || label == "edu" ||
         label == "io" || label == "info" || label == "biz";
}

}  // namespace urlward::domain
