// Loading libcurl takes longer than most commands do. So the command is built twice: `urlward`
// without it, and `urlward-transfer` with it. The first hands over to the second when it must.
#pragma once

#include <urlward/fetch.hpp>

#include "common.hpp"

namespace urlward::cli {

/// Runs the command again in `urlward-transfer`, unless this is that program already. Call it
/// before anything is read or written.
void require_libcurl(std::string_view command, arguments args);

/// Returns whether `require_libcurl` would work. A build may leave `urlward-transfer` out.
bool can_have_libcurl();

/// Returns the version of the loaded libcurl. Call `require_libcurl` first.
std::string libcurl_version();

/// Calls `fetch` on a new client.
result<response> transfer(const policy& rules, const client_options& options,
                          const request& outgoing, const fetch_handlers& handlers);

}  // namespace urlward::cli
