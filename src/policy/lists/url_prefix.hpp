// URL prefixes, and the sorted keys in which sets of them are searched.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/result.hpp>
#include <urlward/url.hpp>

#include "policy/spellings.hpp"

namespace urlward {

/// A parsed prefix. Its path and query are `comparable`.
struct url_prefix {
  explicit url_prefix(const url_view& target);

  /// Returns a text such as "https://example.com:8443".
  [[nodiscard]] std::string origin() const;

  std::string scheme;
  /// This has no trailing dot, and an IPv4-mapped address is its IPv4 address.
  std::string host;
  /// This is empty for the scheme's usual port.
  std::string port;
  std::string path;
  std::optional<std::string> query{};
};

/// Takes the schemes http, https, ws, wss and ftp. Credentials, a query or a fragment are an error.
result<url_prefix> parse_url_prefix(std::string_view text, list_role role);

/// Deny lists often hold whole URLs. Their query counts too, and the rest is dropped.
result<url_prefix> parse_denied_url(std::string_view text);

/// Decodes all escapes but those of "/" and "%", so that two spellings of one segment are equal.
std::string comparable(std::string_view path);

/// Returns the host as a `url_prefix` holds it.
std::string prefix_host(const url_view& target);

inline std::string with_slash(const std::string& path) {
  return path.ends_with('/') ? path : path + '/';
}

/// Texts of which none starts with another, so that one bisection finds a text's prefix.
class prefix_keys {
 public:
  prefix_keys() = default;
  explicit prefix_keys(std::vector<std::string> keys);

  /// Returns the key that `sought` starts with, or null.
  [[nodiscard]] const std::string* find(const std::string& sought) const;
  [[nodiscard]] bool has_key_under(const std::string& start) const;

 private:
  std::vector<std::string> sorted_;
};

}  // namespace urlward
