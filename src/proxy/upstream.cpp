// Reaches a server through another proxy, by HTTP's CONNECT or by SOCKS 5 (RFC 1928 and 1929).
#include "proxy/connection.hpp"
#include "text/base64.hpp"
#include "text/number.hpp"

namespace urlward::proxy {
namespace {

using namespace std::string_literals;
using text::concat;

constexpr std::string_view broke_off = "it broke off, or did not answer";

std::string with_size(std::string_view bytes) {
  bytes = bytes.substr(0, UINT8_MAX);
  return static_cast<char>(bytes.size()) + std::string{bytes};
}

std::string socks_request(std::string_view target) {
  const std::string_view host = target.substr(0, target.rfind(':'));
  const std::uint16_t port = text::parse_port(target.substr(host.size() + 1)).value_or(0);
  std::string request = "\5\1\0"s;
  if (const result<ip_address> address = parse_address(host)) {
    request += address->is_ipv4() ? '\1' : '\4';
    request.append(address->bytes().begin(), address->bytes().end());
  } else {
    request += '\3' + with_size(host);
  }
  return request + static_cast<char>(port >> 8U) + static_cast<char>(port);
}

}  // namespace

/// A host that is reached directly is looked up here, whatever the upstream proxy would do.
const check_setting& connection::setting_for(std::string_view target) const {
  if (!shared_.options.upstream_resolves) return shared_.by_address;
  const result<url> read =
      parse(target.find("://") == text::npos ? concat("http://", target) : std::string{target});
  const result<mapped_host> host = parse_host(read ? read->host().value_or("") : "");
  return host && is_chained(*host) ? shared_.by_name : shared_.by_address;
}

bool connection::is_chained(const mapped_host& host) const {
  return shared_.options.upstream && shared_.options.upstream->serves(host);
}

/// Many proxies make no tunnel to port 80. With an address in the URL they would replace the Host.
bool connection::is_handed_over(const request_check& check) const {
  return !check.is_tunnel() && check.found().addresses.empty() && shared_.options.upstream &&
         !shared_.options.upstream->is_socks;
}

std::string connection::fields_for_upstream() const {
  const std::optional<fetch::proxy>& upstream = shared_.options.upstream;
  if (!upstream || !upstream->username) return "";
  return concat("Proxy-Authorization: Basic ",
                text::to_base64(concat(*upstream->username, ":", upstream->password)), "\r\n");
}

asio::awaitable<std::optional<reply>> connection::connect_upstream(
    const request_check& check, std::optional<ip_address> address) {
  reply own{502, "destination_unavailable", "connect-failed",
            "the upstream proxy cannot be reached"};
  if (!shared_.options.upstream || !is_chained(check.host())) co_return own;
  const fetch::proxy& upstream = *shared_.options.upstream;
  const result<std::vector<ip_address>> places = co_await look_up(upstream.host, upstream.port);
  bool is_reached = false;
  for (std::size_t i = 0; places && i < places->size() && !is_reached; ++i) {
    const std::optional<reply> failure = co_await connect_to((*places)[i], upstream.port);
    is_reached = !failure;
  }
  if (!is_reached) co_return own;
  if (is_handed_over(check)) co_return std::nullopt;

  std::string target = address ? name_of(endpoint_of(*address, check.port())) : check.server();
  std::string fault;
  if (upstream.is_socks) {
    fault = co_await ask_for_socks_tunnel(upstream, std::move(target));
  } else {
    fault = co_await ask_for_http_tunnel(std::move(target));
  }
  if (fault.empty()) co_return std::nullopt;
  own.explanation = "the upstream proxy made no tunnel: " + fault;
  co_return own;
}

// Both return why they failed, or nothing.

asio::awaitable<std::string> connection::ask_for_http_tunnel(std::string target) {
  const std::string request = concat("CONNECT ", target, " HTTP/1.1\r\nHost: ", target, "\r\n",
                                     fields_for_upstream(), "\r\n");
  head_reader reader{head_reader::kind::response_to_head};
  progress outcome = progress::need_more;
  for (bool goes_on = co_await send(server_, request); goes_on && outcome == progress::need_more;) {
    set_deadline(shared_.options.connect_timeout);
    goes_on = co_await receive(server_, 4096);
    outcome = server_.parse([&](std::string_view& input) { return reader.read(input); });
  }
  if (outcome != progress::done)
    co_return outcome == progress::need_more ? std::string{broke_off} : "its answer is not HTTP";
  const int status = reader.head().status;
  co_return status / 100 == 2 ? "" : "it answered with the status " + std::to_string(status);
}

asio::awaitable<std::string> connection::ask_for_socks_tunnel(const fetch::proxy& upstream,
                                                              std::string target) {
  std::string question = upstream.username ? "\5\2\0\2"s : "\5\1\0"s;
  std::string said = co_await ask_server(question, 2);
  if (said == "\5\2" && upstream.username) {
    question = '\1' + with_size(*upstream.username) + with_size(upstream.password);
    said = co_await ask_server(question, 2);
    if (said != "\1\0"s) co_return "it does not accept the password";
  } else if (said != "\5\0"s) {
    co_return said.size() < 2 ? std::string{broke_off}
                              : "it wants a password, or is no SOCKS proxy";
  }
  question = socks_request(target);
  said = co_await ask_server(question, 5);
  if (said.size() < 5) co_return std::string{broke_off};
  if (said[1] != 0)
    co_return "it answered with the code " + std::to_string(static_cast<unsigned char>(said[1]));
  // Its own address and port follow, of which one byte has been read.
  std::size_t rest = 2U + static_cast<unsigned char>(said[4]);
  if (said[3] != 3) rest = said[3] == 1 ? 5 : 17;
  question.clear();
  said = co_await ask_server(question, rest);
  co_return said.size() == rest ? "" : std::string{broke_off};
}

asio::awaitable<std::string> connection::ask_server(std::string bytes, std::size_t size) {
  for (bool goes_on = co_await send(server_, bytes); goes_on && server_.buffered().size() < size;) {
    set_deadline(shared_.options.connect_timeout);
    goes_on = co_await receive(server_, 512);
  }
  std::string said{server_.buffered().substr(0, size)};
  server_.received.consume(size);
  co_return said;
}

}  // namespace urlward::proxy
