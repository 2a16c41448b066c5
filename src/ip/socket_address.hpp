#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include <array>
#include <bit>
#include <cstring>
#include <optional>

#include <urlward/address.hpp>

namespace urlward::ip {

struct endpoint {
  ip_address address;
  std::uint16_t port;
};

/// Returns nothing for a family other than IPv4 and IPv6.
inline std::optional<endpoint> read_socket_address(const sockaddr* address) {
  if (address->sa_family == AF_INET) {
    sockaddr_in peer{};
    std::memcpy(&peer, address, sizeof peer);
    return endpoint{ip_address{std::bit_cast<std::array<std::uint8_t, 4>>(peer.sin_addr)},
                    ntohs(peer.sin_port)};
  }
  if (address->sa_family != AF_INET6) return std::nullopt;
  sockaddr_in6 peer{};
  std::memcpy(&peer, address, sizeof peer);
  return endpoint{ip_address{std::bit_cast<std::array<std::uint8_t, 16>>(peer.sin6_addr)},
                  ntohs(peer.sin6_port)};
}

}  // namespace urlward::ip
