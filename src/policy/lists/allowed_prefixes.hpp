// Allowed URL prefixes. They are compared exactly, by origin and whole path segments.
#pragma once

#include <urlward/hsts.hpp>
#include <urlward/lists.hpp>

#include "domain/host_set.hpp"
#include "policy/lists/url_prefix.hpp"

namespace urlward {

/// The lists that say which hosts have HSTS. Both are borrowed.
struct hsts_sources {
  const urlward::lists& lists;
  const hsts_store* store = nullptr;
};

class allowed_prefixes {
 public:
  allowed_prefixes() = default;
  explicit allowed_prefixes(const std::vector<url_prefix>& prefixes);

  [[nodiscard]] bool is_empty() const { return hosts_.is_empty(); }

  [[nodiscard]] bool has_host_of(const url_view& target) const;

  /// Returns whether some prefix names the URL's host and port, under any scheme.
  [[nodiscard]] bool has_server_of(const url_view& target, hsts_sources hsts) const;

  /// Returns whether every reading of the URL lies under a prefix. `written_path` is as for
  /// `find_readings`.
  [[nodiscard]] bool holds_every_reading(const url_view& target,
                                         std::optional<std::string_view> written_path) const;

 private:
  prefix_keys keys_;
  /// What servers decode prefixes such as "/group%2Fproject/" to.
  prefix_keys decoded_keys_;
  domain::host_set hosts_;
};

}  // namespace urlward
