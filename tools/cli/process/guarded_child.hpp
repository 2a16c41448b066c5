// Starts a program whose only way out is a proxy in this process.
#pragma once

#include <sys/types.h>

#include "process/proxy_thread.hpp"

namespace urlward::cli {

/// These are the statuses of `env`: for a failure of its own, and for a program that cannot be run
/// or is not found.
inline constexpr int own_failure = 125;
inline constexpr int cannot_run = 126;
inline constexpr int not_found = 127;

struct guarded_child {
  pid_t id;
  /// The proxy is to accept connections here. It is negative if the child failed before it could
  /// make one, and has then said why.
  io::descriptor listening;
};

/// If `isolates`, the program gets new user and network namespaces, with loopback alone. A socket
/// belongs for good to the namespace in which it was made, so the child makes the listening one and
/// hands it out. Call this before any thread is started. Throws `usage_error`.
guarded_child start_guarded(std::vector<std::string> command, bool isolates,
                            const blocked_signals& signals);

}  // namespace urlward::cli
