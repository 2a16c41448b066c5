#include "policy/own_addresses.hpp"

#include <ifaddrs.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <system_error>
#include <vector>

#include "io/descriptor.hpp"
#include "ip/socket_address.hpp"

namespace urlward::addresses {
namespace {

std::optional<std::vector<ip_address>> read_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return std::nullopt;
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, freeifaddrs};
  std::vector<ip_address> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr) continue;
    if (const auto own = ip::read_socket_address(each->ifa_addr)) found.push_back(own->address);
  }
  return found;
}

/// Only an address of this machine can be bound. That sends nothing, and works where a sandbox
/// forbids listing the interfaces, as systemd's RestrictAddressFamilies does.
bool can_bind(const ip_address& address) {
  sockaddr_in ipv4{};
  sockaddr_in6 ipv6{};
  ipv4.sin_family = AF_INET;
  ipv6.sin6_family = AF_INET6;
  const bool is_ipv4 = address.is_ipv4();
  std::memcpy(is_ipv4 ? static_cast<void*>(&ipv4.sin_addr) : &ipv6.sin6_addr,
              address.bytes().data(), address.bytes().size());
  const io::descriptor probe{socket(is_ipv4 ? AF_INET : AF_INET6, SOCK_DGRAM | SOCK_CLOEXEC, 0)};
  const auto* const place =
      is_ipv4 ? reinterpret_cast<const sockaddr*>(&ipv4) : reinterpret_cast<const sockaddr*>(&ipv6);
  if (probe >= 0 && bind(probe, place, is_ipv4 ? sizeof ipv4 : sizeof ipv6) == 0) return true;
  if (errno == EADDRNOTAVAIL || errno == EAFNOSUPPORT) return false;
  throw std::system_error{errno, std::generic_category(), "cannot tell this machine's addresses"};
}

}  // namespace

bool is_own(const ip_address& address) {
  // An interface lists 127.0.0.1 alone, but the machine answers for the whole network.
  if (address.is_ipv4() && address.bytes().front() == 127) return true;
  // Addresses come and go while a server runs, but asking for them takes several system calls.
  using clock = std::chrono::steady_clock;
  thread_local std::optional<std::vector<ip_address>> known;
  thread_local clock::time_point expiry = clock::time_point::min();
  if (const clock::time_point now = clock::now(); now >= expiry) {
    known = read_interfaces();
    expiry = now + std::chrono::seconds{1};
  }
  return known ? std::ranges::count(*known, address) != 0 : can_bind(address);
}

}  // namespace urlward::addresses
