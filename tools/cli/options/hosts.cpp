#include "options/hosts.hpp"

namespace urlward::cli {

void host_options::declare(command_line& line) {
  line.choice("--idna", "uts46|uts46-strict|idna2008", idna,
              "How international names are converted");
  line.flag("--icann-only", icann_only, "Leave out private suffixes such as github.io");
}

idna_profile host_options::profile() const {
  if (idna == "idna2008") return idna_profile::idna2008;
  return idna == "uts46-strict" ? idna_profile::uts46_strict : idna_profile::uts46;
}

std::optional<mapped_host> map_host(std::optional<std::string_view> host, const limits& limits) {
  if (!host) return std::nullopt;
  result<mapped_host> mapped = parse_host(*host, {.limits = limits});
  return mapped ? std::optional{*std::move(mapped)} : std::nullopt;
}

}  // namespace urlward::cli
