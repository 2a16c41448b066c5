#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <urlward/export.h>
#include <urlward/host.hpp>
#include <urlward/lists.hpp>
#include <urlward/url.hpp>

namespace urlward {

/// The hosts that asked for HTTPS in a Strict-Transport-Security header (RFC 6797). Any number of
/// threads may share one store, and any number of processes one file.
class URLWARD_API hsts_store {
 public:
  /// Empty for the system's.
  using clock = std::function<std::chrono::sys_seconds()>;

  /// An empty store, in memory only. It holds up to 50,000 hosts; see docs/data.md.
  explicit hsts_store(clock now = {});
  hsts_store(const hsts_store&) = delete;
  hsts_store& operator=(const hsts_store&) = delete;
  ~hsts_store();

  /// A store in curl's file format. The file need not exist yet; a damaged one is an error.
  static result<std::shared_ptr<hsts_store>> open(const std::string& path, clock now = {});

  [[nodiscard]] bool covers(const mapped_host& host) const;

  /// Takes the value of a response's first such header, which came from `host` over verified TLS.
  /// A malformed one, and any from an address, is ignored. An error means that the file could not
  /// be updated, or stayed locked past `lock_timeout`; this store has learned all the same.
  result<void> learn(const mapped_host& host, std::string_view header,
                     std::chrono::milliseconds lock_timeout = std::chrono::seconds{10});

 private:
  struct state;
  std::unique_ptr<state> state_;
};

/// Whether the host is preloaded or learned.
[[nodiscard]] URLWARD_API bool has_hsts(const mapped_host& host, const lists& data = {},
                                        const hsts_store* learned = nullptr);

/// https for http, and wss for ws, if the host has HSTS; port 80 then becomes 443. A single label
/// such as "app" is a local machine, whatever is preloaded for the top-level domain of that name.
[[nodiscard]] URLWARD_API url hsts_upgrade(const url_view& target, const lists& data = {},
                                           const hsts_store* learned = nullptr);

}  // namespace urlward
