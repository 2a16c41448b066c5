// What lasts longer than one request.
#pragma once

#include <vector>

#include "fetch/curl.hpp"
#include "fetch/options.hpp"
#include "fetch/proxy.hpp"

namespace urlward::fetch {

/// Holds a client's settings. Copies share the HSTS store, which is never null.
struct session {
  /// Throws std::invalid_argument for a bad proxy.
  session(policy client_rules, client_options given);

  /// Returns the client's CA file, or else what the environment named, or else the system's.
  [[nodiscard]] ca_locations ca_certificates(const request& outgoing) const;

  policy rules;
  client_options options;
  std::optional<fetch::proxy> proxy;
  /// If false, no connection and no TLS session outlasts its hop. The CA certificates still do.
  bool keeps_connections = true;
};

/// A handle keeps connections and the CA certificates that it has loaded.
using easy_handle = std::unique_ptr<CURL, void (*)(CURL*)>;
easy_handle new_handle();

}  // namespace urlward::fetch
