// Fixed DNS results, in the form of curl's --resolve.
#pragma once

#include <atomic>
#include <deque>

#include <urlward/policy.hpp>

#include "options/command_line.hpp"

namespace urlward::cli {

/// Copies share their entries, and so the knowledge of which were used.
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

  /// Returns a line for each entry that nothing has asked for.
  [[nodiscard]] std::string warnings() const;

 private:
  struct dns_result {
    std::string written;
    /// This is absent for "*".
    std::optional<host_pattern> name;
    std::uint16_t port = 0;
    std::vector<ip_address> addresses;
    std::atomic<bool> was_used = false;
    std::atomic<bool> was_replaced = false;
    /// The name was asked for with this other port.
    std::atomic<std::uint16_t> missed_port = 0;
  };

  std::shared_ptr<std::deque<dns_result>> results_ = std::make_shared<std::deque<dns_result>>();
};

/// Returns an entry such as "example.com:443:192.0.2.1,[2001:db8::1]".
std::string as_resolve_entry(const mapped_host& host, std::uint16_t port,
                             const std::vector<ip_address>& addresses);

}  // namespace urlward::cli
