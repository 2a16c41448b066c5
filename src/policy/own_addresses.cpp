#include "policy/own_addresses.hpp"

#include <ifaddrs.h>

#include <algorithm>
#include <chrono>
#include <memory>
#include <system_error>
#include <vector>

#include "ip/socket_address.hpp"

namespace urlward::addresses {
namespace {

std::vector<ip_address> read_interfaces() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) {
    throw std::system_error{errno, std::generic_category(), "cannot list this machine's addresses"};
  }
  const std::unique_ptr<ifaddrs, decltype(&freeifaddrs)> owner{first, freeifaddrs};
  std::vector<ip_address> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr) continue;
    if (const auto own = ip::read_socket_address(each->ifa_addr)) found.push_back(own->address);
  }
  return found;
}

}  // namespace

bool is_own(const ip_address& address) {
  // An interface lists 127.0.0.1 alone, but the machine answers for the whole network.
  if (address.is_ipv4() && address.bytes().front() == 127) return true;
  // Addresses come and go while a server runs, but asking for them takes several system calls.
  using clock = std::chrono::steady_clock;
  thread_local std::vector<ip_address> known;
  thread_local clock::time_point expiry = clock::time_point::min();
  if (const clock::time_point now = clock::now(); now >= expiry) {
    known = read_interfaces();
    expiry = now + std::chrono::seconds{1};
  }
  return std::ranges::count(known, address) != 0;
}

}  // namespace urlward::addresses
