// What an address is for. Nothing here opens a socket.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <urlward/address.hpp>

namespace urlward::ip {

/// Returns a phrase such as "a loopback address", or nothing for a globally reachable address.
std::optional<std::string_view> special_purpose(const ip_address& address);

/// Whether it belongs to a cloud's metadata service, which hands out credentials, or to another of
/// its internal endpoints.
bool is_metadata(const ip_address& address);

/// Returns the IPv4 addresses to which a gateway or a tunnel may forward packets for this one.
std::vector<ip_address> wrapped_in(const ip_address& address);

}  // namespace urlward::ip
