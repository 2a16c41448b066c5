#include "options/connection.hpp"

#include <unistd.h>

#include "io/descriptor.hpp"

namespace urlward::cli {

void connection_options::declare(command_line& line) {
  line.add({"--cacert", "FILE", "Trust only the CA certificates in this PEM file", &ca_file});
  line.add({"-x,--proxy", "URL", "Tunnel through http://host:port or socks5://host:port", &proxy});
  const auto add_hosts = [this](const std::string& list) {
    std::ranges::copy(split_commas(list), std::back_inserter(no_proxy));
  };
  line.option("--noproxy", "HOST,...", true, add_hosts,
              "Reach these hosts and their subdomains without the proxy");
  static_resolver::declare(line, resolve_entries);
  declare_policy(line, settings, policy_file);
}

client_options connection_options::for_client(const static_resolver& resolver) const {
  if (ca_file && access(ca_file->c_str(), R_OK) != 0)
    throw usage_error{io::read_error{io::last_error()}.about(*ca_file)};
  return {.resolver = resolver,
          .ca_file = ca_file,
          .proxy = proxy == "" ? std::nullopt : proxy,  // curl's users write "" for none.
          .no_proxy = no_proxy};
}

}  // namespace urlward::cli
