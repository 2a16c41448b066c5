// How `host`, `parse` and `explain` map a host and find its site.
#pragma once

#include <urlward/host.hpp>

#include "options/command_line.hpp"

namespace urlward::cli {

/// Finds a host's public suffix and its registrable domain.
struct site_finder {
  suffix_list section = suffix_list::all;
  lists data{};

  [[nodiscard]] std::optional<std::string_view> suffix(const mapped_host& host) const {
    return host.suffix(section, data);
  }
  [[nodiscard]] std::optional<std::string_view> registrable(const mapped_host& host) const {
    return host.registrable(section, data);
  }
};

struct host_options {
  std::string idna = "uts46";
  bool icann_only = false;

  void declare(command_line& line);

  [[nodiscard]] idna_profile profile() const;
  [[nodiscard]] suffix_list section() const {
    return icann_only ? suffix_list::icann : suffix_list::all;
  }
};

/// Maps the host of a URL under any scheme or standard. Returns nothing if it is no name or
/// address.
std::optional<mapped_host> map_host(std::optional<std::string_view> host, const limits& limits);

}  // namespace urlward::cli
