// A client's first bytes, such as a TLS hello, and the check that follows from them.
#include "proxy/request_check.hpp"
#include "support.hpp"
#include "text/ascii.hpp"

namespace urlward::fuzz {

void check(fields& input) {
  static const policy rules{
      config{}.add("allow-net", "127.0.0.1").add("only-host", "a.test").add("only-host", "b.test")};
  static const proxy::check_setting setting;
  const std::string_view bytes = input.rest();
  const proxy::opening whole = proxy::read_opening(bytes);
  URLWARD_REQUIRE(whole.has_hello || whole.server_name.empty());
  URLWARD_REQUIRE(!whole.has_hello || (whole.is_settled && whole.spoken == proxy::protocol::tls));
  // No way of splitting a hello may show another name, or hide that it is one.
  for (std::size_t size = 0; size < bytes.size() && whole.has_hello;
       size += 1 + bytes.size() / 64) {
    const proxy::opening part = proxy::read_opening(bytes.substr(0, size));
    URLWARD_REQUIRE(!part.is_settled || (part.has_hello && part.server_name == whole.server_name));
  }

  proxy::request_check tunnel = proxy::request_check::of_tunnel("a.test:443", rules, setting);
  tunnel.finish(std::vector{*parse_address("127.0.0.1")});
  const std::optional<proxy::request_check> site = tunnel.check_opening(whole);
  if (site && site->own_reply()) {
    URLWARD_REQUIRE(is_safe_to_show(site->found().reasons.at(0).message));
  } else if (whole.spoken == proxy::protocol::tls) {
    const std::string name = text::lowered(whole.server_name);
    URLWARD_REQUIRE(name == "a.test" || name == "b.test" || name == "a.test." || name == "b.test.");
  }
}

}  // namespace urlward::fuzz
