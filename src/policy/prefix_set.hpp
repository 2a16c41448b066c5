// URL prefixes, compared by origin and whole path segments, under every reading of the path.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/hsts.hpp>
#include <urlward/lists.hpp>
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

/// Takes the schemes http, https, ws, wss and ftp. Credentials, a query or a fragment are an error.
result<url_prefix> parse_url_prefix(std::string_view text, list_role role);

/// Deny lists often hold whole URLs. Their query counts too, and the rest is dropped.
result<url_prefix> parse_denied_url(std::string_view text);

/// The lists that say which hosts have HSTS. Both are borrowed.
struct hsts_sources {
  const urlward::lists& lists;
  const hsts_store* store = nullptr;
};

class prefix_set {
 public:
  prefix_set() = default;
  prefix_set(const std::vector<url_prefix>& prefixes, list_role role);

  [[nodiscard]] bool is_empty() const { return keys_.empty(); }

  [[nodiscard]] bool has_host_of(const url_view& target) const;

  /// Returns whether some prefix names the URL's host and port, under any scheme.
  [[nodiscard]] bool has_server_of(const url_view& target, hsts_sources hsts) const;

  /// For denied prefixes: returns one that some reading of the URL lies under. It is empty text if
  /// there are too many readings to try. `written_path` is as for `find_readings`. On a host with
  /// HSTS, http and https count as one, since both name the same page.
  [[nodiscard]] std::optional<std::string_view> find_any_reading(
      const url_view& target, std::optional<std::string_view> written_path,
      hsts_sources hsts) const;

  /// For allowed prefixes: returns whether every reading of the URL lies under one.
  [[nodiscard]] bool holds_every_reading(const url_view& target,
                                         std::optional<std::string_view> written_path) const;

 private:
  [[nodiscard]] std::optional<std::string_view> find_under(
      const std::string& origin, const url_view& target,
      std::optional<std::string_view> written_path) const;

  /// Both are sorted, and no key starts with another. So one bisection finds a text's prefix.
  std::vector<std::string> keys_;
  /// What servers decode allowed prefixes such as "/group%2Fproject/" to.
  std::vector<std::string> decoded_keys_;
  /// Most URLs have none of these hosts, which a hash tells sooner than a bisection.
  domain::host_set hosts_;
};

}  // namespace urlward
