#include "fetch/proxy.hpp"

#include <stdexcept>

#include <urlward/display.hpp>
#include <urlward/query.hpp>

#include "text/http.hpp"
#include "text/number.hpp"
#include "text/split.hpp"

namespace urlward::fetch {
namespace {

constexpr std::uint16_t usual_port = 1080;  // as in curl, for either kind

// The text is left out, since it may hold a password.
[[noreturn]] void refuse(std::string_view why) {
  throw std::invalid_argument{text::concat("the proxy cannot be used: ", why)};
}

void add_exception(proxy& to, std::string_view entry) {
  entry = text::trim(entry, text::blanks);
  if (entry.empty()) return;
  if (entry == "*") {
    to.serves_none = true;
  } else if (const result<ip_network> network = parse_network(entry)) {
    to.direct_nets.push_back(*network);
  } else if (const result<host_pattern> pattern = parse_host_pattern(entry)) {
    const result<host_pattern> with_subdomains = parse_host_pattern('.' + pattern->text());
    to.direct_hosts.push_back(with_subdomains ? *with_subdomains : *pattern);
  } else {
    refuse("its exception '" + printable(entry) + "' is no name, address or network");
  }
}

}  // namespace

proxy proxy::parse(std::string_view text, const std::vector<std::string>& exceptions) {
  const std::size_t slashes = text.find("://");
  const std::string scheme =
      slashes == text::npos ? "http" : text::lowered(text.substr(0, slashes));
  if (scheme != "http" && scheme != "socks5" && scheme != "socks5h")
    refuse("its scheme must be http or socks5");
  // The address is parsed under a scheme without a default port, so that ":80" is kept.
  const result<url> read = urlward::parse(
      text::concat("proxy://", text.substr(slashes == text::npos ? 0 : slashes + 3)));
  if (!read || read->path().size() > 1 || read->query() || read->fragment())
    refuse("write it as http://host:port, with escapes for signs in a password");
  const result<mapped_host> host = parse_host(read->host().value_or(""));
  if (!host) refuse(host.error().message);
  const std::uint64_t port = text::parse_decimal(read->port().value_or("")).value_or(usual_port);
  if (port == 0) refuse("its port is 0");
  proxy parsed{*host, static_cast<std::uint16_t>(port), scheme != "http"};
  if (const auto username = read->username()) parsed.username = percent_decode(*username);
  parsed.password = percent_decode(read->password().value_or(""));
  for (const std::string& entry : exceptions) add_exception(parsed, entry);
  return parsed;
}

bool proxy::serves(const mapped_host& target) const {
  if (serves_none) return false;
  if (const result<ip_address> address = parse_address(target.ascii())) {
    return std::ranges::none_of(direct_nets,
                                [&](const ip_network& each) { return each.contains(*address); });
  }
  return std::ranges::none_of(direct_hosts,
                              [&](const host_pattern& each) { return each.matches(target); });
}

}  // namespace urlward::fetch
