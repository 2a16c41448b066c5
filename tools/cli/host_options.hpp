// How `host`, `parse` and `explain` map a host and find its site.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/host.hpp>

#include "command_line.hpp"
#include "json_writer.hpp"

namespace urlward::cli {

/// Where a site's name starts.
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
  [[nodiscard]] site_finder sites(const lists& data) const {
    return {icann_only ? suffix_list::icann : suffix_list::all, data};
  }
};

/// The host of a URL under any scheme or standard, mapped; nothing if it has none, or is no name
/// or address.
std::optional<mapped_host> map_host(std::optional<std::string_view> host, const limits& limits);

/// `suffix` and `registrable`.
void write_suffix_fields(json_writer& record, const std::optional<mapped_host>& host,
                         const site_finder& sites);

}  // namespace urlward::cli
