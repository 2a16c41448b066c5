// Answers the requests for /metrics and /healthz.
#pragma once

#include "proxy/connection.hpp"

namespace urlward::proxy {

/// Serves one request, and closes the socket.
asio::awaitable<void> serve_admin(tcp::socket client, shared_state& shared);

}  // namespace urlward::proxy
