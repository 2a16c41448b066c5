// URL prefixes, compared by origin and whole path segments, under every reading of the path.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/result.hpp>
#include <urlward/url.hpp>

#include "domain/host_set.hpp"

namespace urlward {

/// Says what a list is for. Where an entry can be read in two ways, the one that refuses more is
/// taken.
enum class list_role : std::uint8_t { deny, allow };

/// A parsed prefix. Its path and query are in the form that `prefix_set` compares.
struct url_prefix {
  std::string host;
  std::string origin;
  std::string path;
  std::optional<std::string> query{};
};

/// A prefix with credentials, a query or a fragment is an error.
result<url_prefix> parse_url_prefix(std::string_view text, list_role role);

/// Deny lists often hold whole URLs. Their query counts too, and the rest is dropped.
result<url_prefix> parse_denied_url(std::string_view text);

/// Returns the URL with its host mapped, as under a special scheme, and with a path.
result<url> with_mapped_host(const url_view& target);

class prefix_set {
 public:
  prefix_set() = default;
  prefix_set(const std::vector<url_prefix>& prefixes, list_role role);

  [[nodiscard]] bool is_empty() const { return keys_.empty(); }

  [[nodiscard]] bool has_origin_of(const url_view& target) const;

  /// For denied prefixes: returns one that some reading of the URL lies under. It is empty text if
  /// there are too many readings to try. `written_path` is as for `for_each_spelling`.
  [[nodiscard]] std::optional<std::string_view> find_any_reading(
      const url_view& target, std::optional<std::string_view> written_path) const;

  /// For allowed prefixes: returns whether every reading of the URL lies under one.
  [[nodiscard]] bool holds_every_reading(const url_view& target,
                                         std::optional<std::string_view> written_path) const;

 private:
  /// Both are sorted, and no key starts with another. So one bisection finds a text's prefix.
  std::vector<std::string> keys_;
  /// What servers decode allowed prefixes such as "/group%2Fproject/" to.
  std::vector<std::string> decoded_keys_;
  /// Most URLs have none of these hosts, which a hash tells sooner than a bisection.
  domain::host_set hosts_;
};

}  // namespace urlward
