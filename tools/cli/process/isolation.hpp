// Leaves this process no way out but the sockets that it hands to urlward.
#pragma once

#include "proxy/server.hpp"

namespace urlward::cli {

struct isolation {
  /// Its exceptions tell which of the machine's loopback ports stay reachable.
  policy rules;
  /// These Unix sockets stay open, and so do all in these folders.
  std::vector<std::string> open_sockets;
};

/// Inside, this name stands for the program's own loopback.
std::string machine_name();

/// Moves into new user, network and mount namespaces. The process must have one thread. Returns the
/// sockets for intercepted connections and for DNS. Throws `usage_error`.
proxy::server_sockets isolate(const isolation& wanted);

}  // namespace urlward::cli
