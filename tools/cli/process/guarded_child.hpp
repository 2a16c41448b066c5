// Starts a program whose only way out is a proxy in this process.
#pragma once

#include <sys/types.h>

#include "process/isolation.hpp"
#include "process/proxy_thread.hpp"

namespace urlward::cli {

/// These are the statuses of `env`: for a failure of its own, and for a program that cannot be run
/// or is not found.
inline constexpr int own_failure = 125;
inline constexpr int cannot_run = 126;
inline constexpr int not_found = 127;

struct guarded_child {
  pid_t id;
  proxy::server_sockets sockets{};
  /// If not, the child has said why, and exits with one of the statuses above.
  bool has_started = false;
};

/// A socket belongs for good to the namespace in which it was made, so the child makes the
/// listening ones and hands them out. Call this before any thread is started. Throws `usage_error`.
guarded_child start_guarded(std::vector<std::string> command,
                            const std::optional<isolation>& isolated,
                            const blocked_signals& signals);

}  // namespace urlward::cli
