// What the proxy has counted since its start. No label comes from a request, so their number is
// bounded.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace urlward::proxy {

struct client_counts {
  std::size_t open = 0;
  std::uint64_t allowed = 0;
  std::uint64_t bytes_to_server = 0;
  std::uint64_t bytes_to_client = 0;
  /// These count by the first reason, and by the way of ending.
  std::map<std::string, std::uint64_t> refused;
  std::map<std::string, std::uint64_t> ended;
};

struct metrics {
  /// The empty name stands for all who are not known as a [[client]].
  std::map<std::string, client_counts, std::less<>> clients;
  std::uint64_t turned_away = 0;
  std::uint64_t reloads = 0;
  bool has_reload_failed = false;

  /// Returns them in Prometheus's text format.
  [[nodiscard]] std::string text() const;
};

}  // namespace urlward::proxy
