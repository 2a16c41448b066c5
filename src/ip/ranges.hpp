// What an address is for. Nothing here opens a socket.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include <urlward/address.hpp>

namespace urlward::ip {

/// Returns a phrase such as "a loopback address", or nothing for a globally reachable address.
std::optional<std::string_view> special_purpose(const ip_address& address);

/// Returns the addresses of the clouds' metadata services, which hand out credentials.
std::span<const ip_address> metadata_addresses();
bool is_metadata(const ip_address& address);

/// Returns the IPv4 addresses to which a gateway or a tunnel may forward packets for this one.
std::vector<ip_address> wrapped_in(const ip_address& address);

}  // namespace urlward::ip
