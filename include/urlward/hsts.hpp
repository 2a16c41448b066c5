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

namespace detail {
struct hsts_opener;
}

/// Keeps the hosts that asked for HTTPS in a Strict-Transport-Security header (RFC 6797). Any
/// number of threads may share one store, and any number of processes may share one file.
class URLWARD_API hsts_store {
 public:
  /// Returns the current time. If empty, the system clock is used.
  using clock = std::function<std::chrono::sys_seconds()>;

  /// Makes an empty store in memory. It holds up to 50,000 hosts; see docs/limits.md.
  explicit hsts_store(clock now = {});
  hsts_store(const hsts_store&) = delete;
  hsts_store& operator=(const hsts_store&) = delete;
  ~hsts_store();

  /// Opens a store in curl's file format. The file need not exist yet, but a damaged one is an
  /// error.
  static result<std::shared_ptr<hsts_store>> open(const std::string& path, clock now = {});

  /// Returns whether the host, or a parent that includes its subdomains, has an entry that has not
  /// expired.
  [[nodiscard]] bool covers(const mapped_host& host) const;

  /// Records the value of a response's first Strict-Transport-Security header, which came from
  /// `host` over verified TLS. A malformed value is ignored, and so is any from an address. An
  /// error means that the file could not be updated, or stayed locked past `lock_timeout`; the
  /// store in memory is updated all the same.
  result<void> learn(const mapped_host& host, std::string_view header,
                     std::chrono::milliseconds lock_timeout = std::chrono::seconds{10});

 private:
  friend detail::hsts_opener;

  struct state;
  std::unique_ptr<state> state_;
};

/// Returns whether the host is on the preload list or in the store.
[[nodiscard]] URLWARD_API bool has_hsts(const mapped_host& host, const lists& data = {},
                                        const hsts_store* learned = nullptr);

/// Returns the URL with https for http, or wss for ws, if its host has HSTS. Port 80 then becomes
/// 443. A single label such as "app" names a local machine, so it is not upgraded for the top-level
/// domain of that name.
[[nodiscard]] URLWARD_API url hsts_upgrade(const url_view& target, const lists& data = {},
                                           const hsts_store* learned = nullptr);

}  // namespace urlward
