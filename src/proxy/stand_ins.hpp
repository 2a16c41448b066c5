// The name server of a guarded program. It looks nothing up: each name gets an address that stands
// in for it, so that a connection to that address tells which name was meant.
#pragma once

#include <cstdint>
#include <deque>
#include <string>
#include <string_view>
#include <unordered_map>

#include <urlward/address.hpp>

namespace urlward::proxy {

class stand_ins {
 public:
  /// Beyond this many names, the oldest is forgotten. Its address is not given out again.
  static constexpr std::size_t most_names = std::size_t{1} << 18U;

  /// Returns the response to a DNS query (RFC 1035), or nothing if it deserves none.
  std::string answer(std::string_view query);

  /// Returns null for an address that stands for no name.
  [[nodiscard]] const std::string* name_for(const ip_address& address) const;

 private:
  std::uint32_t address_for(const std::string& name);

  /// The addresses count up from 240.0.0.1, in a range that no network uses.
  std::uint32_t oldest_ = 0xF000'0001;
  std::deque<std::string> names_;
  std::unordered_map<std::string_view, std::uint32_t> addresses_;
};

}  // namespace urlward::proxy
