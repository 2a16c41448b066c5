#include "options/static_resolver.hpp"

#include "text/number.hpp"

namespace urlward::cli {

void static_resolver::declare(command_line& line, std::vector<std::string>& entries) {
  line.add({"--resolve", "HOST:PORT:ADDRESS,...",
            "Use these addresses in place of DNS; they are still checked", &entries});
}

static_resolver::static_resolver(const std::vector<std::string>& entries) {
  for (const std::string& entry : entries) {
    const std::size_t start = entry.starts_with('+') ? 1 : 0;  // To curl, "+" lets it expire.
    const std::size_t host_end = entry.find(':', entry[start] == '[' ? entry.find(']') : start);
    const std::size_t port_end = entry.find(':', host_end + 1);
    const std::optional<std::uint16_t> port =
        parse_port(entry.substr(host_end + 1, port_end - host_end - 1));
    if (port_end == npos || !port)
      throw usage_error{"--resolve takes HOST:PORT:ADDRESS, not '" + masked(entry) + "'"};
    dns_result& made = results_->emplace_back();
    made.written = entry.substr(0, port_end);
    made.port = *port;
    const std::string name = entry.substr(start, host_end - start);
    if (name != "*") made.name = or_throw(parse_host_pattern(name), "--resolve: ");
    for (const std::string& address : split_commas(entry.substr(port_end + 1)))
      made.addresses.push_back(or_throw(parse_address(address), "--resolve: "));
  }
}

// As in curl, the last entry for a name counts, and "*" only where there is none.
const std::vector<ip_address>* static_resolver::find(const mapped_host& name,
                                                     std::uint16_t port) const {
  dns_result* named = nullptr;
  dns_result* any = nullptr;
  for (dns_result& each : *results_) {
    if (each.name && !each.name->matches(name)) continue;
    if (each.port == port) {
      if (dns_result* const earlier = std::exchange(each.name ? named : any, &each))
        earlier->was_replaced = true;
    } else {
      each.missed_port = port;
    }
  }
  dns_result* const found = named != nullptr ? named : any;
  if (found == nullptr) return nullptr;
  found->was_used = true;
  return &found->addresses;
}

std::string static_resolver::warnings() const {
  std::string lines;
  for (const dns_result& each : *results_) {
    if (each.was_used) continue;
    lines += "--resolve " + masked(each.written) + " was never used";
    if (each.was_replaced) {
      lines += "; a later entry replaces it";
    } else if (const std::uint16_t port = each.missed_port; port != 0) {
      lines += "; the port was " + std::to_string(port) +
               (each.port == 80 && port == 443 ? ", to which HSTS also moves an http URL" : "");
    }
    lines += '\n';
  }
  return lines;
}

result<std::vector<ip_address>> static_resolver::operator()(
    const mapped_host& name, std::uint16_t port, std::chrono::milliseconds timeout) const {
  const std::vector<ip_address>* const fixed = find(name, port);
  return fixed != nullptr ? *fixed : system_resolver(name, port, timeout);
}

std::string as_resolve_entry(const mapped_host& host, std::uint16_t port,
                             const std::vector<ip_address>& addresses) {
  // curl 7.88 cannot read an IPv6 address in the host's place.
  std::string entry =
      std::string{host.kind() == host_kind::ipv6 ? "*" : host.ascii()} + ':' + std::to_string(port);
  char separator = ':';
  for (const ip_address& address : addresses) {
    entry += std::exchange(separator, ',');
    entry += address.is_ipv4() ? address.text() : '[' + address.text() + ']';
  }
  return entry;
}

}  // namespace urlward::cli
