#pragma once

#include <urlward/address.hpp>

namespace urlward::addresses {

/// Returns whether one of this machine's interfaces had the address within the last second. Throws
/// std::system_error if that cannot be told.
bool is_own(const ip_address& address);

}  // namespace urlward::addresses
