// liburlward-fetch, for programs that own a libcurl handle. See docs/fetch.md.
#pragma once

#include <memory>

#include <curl/curl.h>

#include <urlward/export.h>
#include <urlward/policy.hpp>

namespace urlward {

/// Keeps the handle armed. Let it end after the transfer, and before the handle is armed again or
/// cleaned up. The handle then connects nowhere until it is armed again or reset.
using curl_guard = std::shared_ptr<void>;

/// Sets the handle up for one hop to an allowed and resolved http or https URL: it reaches the
/// verdict's addresses and no others, without a proxy, and follows no redirect. Set your own
/// options first. Headers, cookies and the body stay yours to clear before a hop to another origin.
URLWARD_API result<curl_guard> arm(CURL* handle, const verdict& vetted);

}  // namespace urlward
