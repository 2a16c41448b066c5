// Leads a network namespace's TCP connections to urlward, whatever address and port they are for.
#pragma once

#include <urlward/policy.hpp>

#include "io/descriptor.hpp"

namespace urlward::cli {

/// Brings up loopback. Call it first, in a new network namespace. Throws `usage_error`.
void start_loopback();

/// Returns the socket on which the connections of that family arrive. One to a loopback address
/// comes only for `shared_ports`, and only if the program does not listen there itself. The socket
/// is negative if the kernel has no IPv6. Throws `usage_error`.
io::descriptor intercept(bool of_ipv6, const std::vector<port_range>& shared_ports);

}  // namespace urlward::cli
