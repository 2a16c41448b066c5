#include "options/connection.hpp"

#include <unistd.h>

#include "io/descriptor.hpp"
#include "options/static_resolver.hpp"

namespace urlward::cli {

void connection_options::declare(command_line& line, request& outgoing) {
  line.seconds("--connect-timeout", outgoing.connect_timeout,
               "For each look-up and each connection");
  line.seconds("-m,--max-time", outgoing.max_time, "For all look-ups, hops and retries together");
  line.bytes("--max-filesize", outgoing.max_size, "For the body, after decoding");
  line.number("--max-redirs", outgoing.max_redirects, 1000, "Redirects to follow", 0);
  line.number("--retry", outgoing.retries, 1000, "Further tries after passing trouble", 0);
  line.option("--cacert", "FILE", ca_file, "Trust only these authorities");
  line.option("-x,--proxy", "URL", proxy, "Tunnel through http://host:port or socks5://host:port");
  const auto add_hosts = [this](const std::string& list) {
    std::ranges::copy(split_commas(list), std::back_inserter(no_proxy));
  };
  line.option("--noproxy", "HOST,...", true, add_hosts,
              "Reach these hosts and their subdomains directly");
  static_resolver::declare(line, resolve_entries);
  declare_policy(line, settings, policy_file);
}

client_options connection_options::for_client() const {
  if (ca_file && access(ca_file->c_str(), R_OK) != 0)
    throw usage_error{io::read_error{io::last_error()}.about(*ca_file)};
  return {.resolver = static_resolver{resolve_entries},
          .ca_file = ca_file,
          .proxy = proxy == "" ? std::nullopt : proxy,  // curl's users write "" for none.
          .no_proxy = no_proxy};
}

}  // namespace urlward::cli
