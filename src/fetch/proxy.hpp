#pragma once

#include <optional>
#include <string>
#include <vector>

#include <urlward/policy.hpp>

namespace urlward::fetch {

struct proxy {
  /// Throws std::invalid_argument.
  static proxy parse(std::string_view text, const std::vector<std::string>& exceptions);

  [[nodiscard]] bool serves(const mapped_host& target) const;

  mapped_host host;
  std::uint16_t port;
  bool is_socks;
  /// These two are percent-decoded.
  std::optional<std::string> username{};
  std::string password{};

  bool serves_none = false;
  std::vector<host_pattern> direct_hosts{};
  std::vector<ip_network> direct_nets{};
};

}  // namespace urlward::fetch
