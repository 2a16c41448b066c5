#include "proxy/request_check.hpp"

#include "text/number.hpp"
#include "url/scheme.hpp"

namespace urlward::proxy {

using text::concat;
using text::npos;

verdict invalid_request(std::string message) {
  return {.reasons = {{"invalid-request", severity::error, {}, std::move(message)}}};
}

request_check::request_check(const message_head& request, policy rules)
    : request_(request), rules_(std::move(rules)) {
  if (!read_target()) {
    reply_ = {400, "http_request_error", "invalid-request", found_.reasons.front().message};
    return;
  }
  found_ = detail::decide(rules_, url_, {}, {}, {.defers_look_up = true, .is_tunnel = is_tunnel()});
  choose_reply();
}

void request_check::choose_reply() {
  if (!found_.url) {
    reply_ = refusal(found_);
    return;
  }
  const std::string asked = text::lowered(leading_scheme(url_).value_or(""));
  if (!is_tunnel() && asked != "http") {
    refuse("scheme-not-allowed", "only http is forwarded; ask for a tunnel with CONNECT");
  } else if (found_.url->scheme() != asked && is_tunnel()) {
    refuse("downgrade", "this host has HSTS, and so gets no tunnel to port 80");
  } else if (found_.url->scheme() != asked) {
    found_.addresses.clear();
    reply_ = {307, "", "hsts", "this host must be asked over https",
              std::string{found_.url->href()}};
  }
}

/// Turns the target into the URL to check.
bool request_check::read_target() {
  const std::string& target = request_.target;
  std::string_view fault;
  if (is_tunnel()) {
    const std::size_t colon = target.rfind(':');
    const std::optional<std::uint16_t> port = text::parse_port(target.substr(colon + 1));
    // Some clients tunnel plain HTTP too, and the port is all that tells.
    url_ = concat(port == 80 ? "http://" : "https://", target, "/");
    if (colon == npos || !port || target.find_first_of("/\\?#@") != npos)
      fault = "CONNECT takes HOST:PORT";
    if (request_.has_body) fault = "CONNECT takes no body";
  } else {
    url_ = target;
    if (!leading_scheme(target) || target.find('#') != npos)
      fault = "this is a proxy, and takes an absolute URL without a fragment";
  }
  if (!fault.empty()) found_ = invalid_request(std::string{fault});
  return fault.empty();
}

void request_check::refuse(std::string rule, std::string message) {
  reply_ = {403, "http_request_denied", rule, message};
  found_.reasons = {{std::move(rule), severity::error, {}, std::move(message)}};
  found_ = settled(std::move(found_));
}

void request_check::finish(const result<std::vector<ip_address>>& dns_result) {
  const auto answer = [&](auto&&... /*query*/) { return dns_result; };
  found_ = detail::decide(rules_, url_, {.resolver = answer}, {}, {.is_tunnel = is_tunnel()});
  choose_reply();
  if (reply_ && !dns_result && dns_result.error().code == errc::timed_out) {
    reply_->status = 504;
    reply_->error = "dns_timeout";
  }
}

const mapped_host& request_check::host() const {
  if (!found_.host) throw std::logic_error{"a refused request has no server"};
  return *found_.host;
}

std::string request_check::forwarded_head() const {
  // The path and the query go on as they were written, which a signature may depend on. The policy
  // has tried that reading too, and has refused any other end of the authority.
  const std::size_t start = url_.find_first_of("/?", url_.find("//") + 2);
  const std::string_view rest = start == npos ? "" : std::string_view{url_}.substr(start);
  return forwarded_request(request_,
                           concat(host().ascii(), port() == 80 ? "" : ':' + std::to_string(port())),
                           concat(rest.starts_with('/') ? "" : "/", rest));
}

}  // namespace urlward::proxy
