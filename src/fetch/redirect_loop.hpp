// One request, from its first look-up to its last response.
#pragma once

#include <urlward/fetch.hpp>

#include "fetch/curl.hpp"
#include "fetch/proxy.hpp"

namespace urlward::fetch {

/// This is what a client keeps between requests. Its options always have an HSTS store.
struct session {
  policy rules;
  client_options options;
  std::optional<fetch::proxy> proxy;
  std::unique_ptr<CURL, void (*)(CURL*)> handle;
  /// This has one for each hop of the latest request.
  std::vector<decision> decisions{};
};

/// The request must have passed `validate`.
result<response> follow_redirects(fetch::session& session, const urlward::request& request,
                                  const fetch_handlers& handlers);

}  // namespace urlward::fetch
