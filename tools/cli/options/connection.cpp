#include "options/connection.hpp"

#include <unistd.h>

#include "io/descriptor.hpp"

namespace urlward::cli {

void connection_options::declare(command_line& line, request& outgoing) {
  line.seconds("--connect-timeout", outgoing.connect_timeout,
               "Time limit for each DNS look-up and each connection");
  line.seconds("-m,--max-time", outgoing.max_time, "Time limit in all, with redirects and retries");
  line.bytes("--max-filesize", outgoing.max_size, "Size limit for the body, after decompression");
  line.bytes("-Y,--speed-limit", speed_limit,
             "Fail below this many bytes a second, over --speed-time or 30 seconds");
  line.seconds("-y,--speed-time", speed_time,
               "Fail after this long below --speed-limit, or without a byte");
  line.number("--max-redirs", outgoing.max_redirects, 1000, "Follow at most this many redirects",
              0);
  line.number("--retry", outgoing.retries, 1000, "Retry this many times after a temporary failure",
              0);
  line.option("--cacert", "FILE", ca_file, "Trust only the CA certificates in this PEM file");
  line.option("-x,--proxy", "URL", proxy, "Tunnel through http://host:port or socks5://host:port");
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

transfer_options connection_options::for_transfer() const {
  return transfer_options{}
      .ca_from_environment()
      .speed_limit(speed_limit)
      .speed_time(std::chrono::ceil<std::chrono::seconds>(speed_time));
}

}  // namespace urlward::cli
