// Fixed DNS results, in the form of curl's --resolve.
#pragma once

#include <urlward/policy.hpp>

#include "options/command_line.hpp"

namespace urlward::cli {

class static_resolver {
 public:
  static void declare(command_line& line, std::vector<std::string>& entries);

  /// Throws `usage_error`.
  explicit static_resolver(const std::vector<std::string>& entries);

  /// Returns null if no entry is for this name and port.
  [[nodiscard]] const std::vector<ip_address>* find(const mapped_host& name,
                                                    std::uint16_t port) const;

  /// Resolves a name, and asks the system about one that has no entry.
  result<std::vector<ip_address>> operator()(const mapped_host& name, std::uint16_t port,
                                             std::chrono::milliseconds timeout) const;

 private:
  struct dns_result {
    /// This is absent for "*".
    std::optional<host_pattern> name;
    std::uint16_t port;
    std::vector<ip_address> addresses;
  };

  std::vector<dns_result> results_;
};

/// Returns an entry such as "example.com:443:192.0.2.1,[2001:db8::1]".
std::string as_resolve_entry(const mapped_host& host, std::uint16_t port,
                             const std::vector<ip_address>& addresses);

}  // namespace urlward::cli
