// liburlward-fetch, for programs that own a libcurl handle. See docs/fetch.md.
#pragma once

#include <memory>

#include <curl/curl.h>

#include <urlward/export.h>
#include <urlward/policy.hpp>

namespace urlward {

class curl_guard;

/// Sets the handle up for one hop to an allowed and resolved http or https URL: it reaches the
/// verdict's addresses and no others, without a proxy, and follows no redirect. Set your own
/// options first. Headers, cookies and the body stay yours to clear before a hop to another origin.
URLWARD_API result<curl_guard> arm(CURL* handle, const verdict& checked);

/// Keeps the handle armed. Destroy it after the transfer, and before the handle is armed again or
/// cleaned up. The handle then connects nowhere until it is armed again or reset.
class URLWARD_API curl_guard {
 public:
  curl_guard(curl_guard&& other) noexcept;
  /// Assignment is deleted, because the old guard would end only after the handle was armed again,
  /// and would then disarm it.
  curl_guard& operator=(curl_guard&& other) = delete;
  ~curl_guard();

 private:
  friend result<curl_guard> arm(CURL* handle, const verdict& checked);

  struct state;
  explicit curl_guard(std::unique_ptr<state> armed) noexcept;

  std::unique_ptr<state> state_;
};

}  // namespace urlward
