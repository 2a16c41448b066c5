// Applies the user's only- and deny- settings to a URL. Its addresses are judged after the look-up.
#pragma once

#include <vector>

#include "policy/compiled_policy.hpp"

namespace urlward {

/// A URL that has a host, in the forms in which a policy sees it.
struct checked_url {
  const lint::context& context;
  const listed_host& host;
  /// This has its host mapped.
  const url& plain;
  /// This is what would be contacted: `plain` after any HSTS upgrade.
  const url& upgraded;
  hsts_sources hsts;
  bool is_tunnel;
};

/// Makes a reason that points at a part of the URL, or else at its host.
finding make_reason(const lint::context& url, std::string_view rule, url_part part,
                    std::string message);

inline bool uses_tls(const url_view& url) {
  return url.scheme() == "https" || url.scheme() == "wss";
}

void apply_restrictions(const restrictions& layer, const checked_url& url,
                        std::vector<finding>& reasons);

}  // namespace urlward
