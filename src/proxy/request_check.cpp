#include "proxy/request_check.hpp"

#include <algorithm>

#include "domain/names.hpp"
#include "policy/outline.hpp"
#include "policy/own_addresses.hpp"
#include "text/number.hpp"
#include "url/scheme.hpp"

namespace urlward::proxy {
namespace {

using text::concat;
using text::npos;

constexpr text::byte_set authority_bytes = text::alphanumerics.with("-._:[]");

/// Returns where the path of an absolute URL starts.
std::size_t end_of_authority(std::string_view url) {
  return std::min(url.find_first_of("/?", url.find("//") + 2), url.size());
}

std::string_view without_port(std::string_view authority) {
  const std::size_t colon = authority.rfind(':');
  return colon != npos && text::digits.covers(authority.substr(colon + 1))
             ? authority.substr(0, colon)
             : authority;
}

bool names_loopback(std::string_view host) {
  return text::is_listed(host, " localhost 127.0.0.1 [::1] ");
}

bool is_unspecified(const ip_address& address) {
  return std::ranges::all_of(address.bytes(), [](std::uint8_t byte) { return byte == 0; });
}

bool may_reach(const verdict& found, const ip::endpoint& listener) {
  const auto leads_there = [&](const ip_address& address) {
    return address == listener.address || is_unspecified(address) ||
           (is_unspecified(listener.address) && addresses::is_own(address));
  };
  return found.port == listener.port &&
         (found.addresses.empty() || std::ranges::any_of(found.addresses, leads_there));
}

}  // namespace

verdict refusal_for(const reply& own) {
  return {.reasons = {{own.details, severity::error, {}, own.explanation}}};
}

request_check::request_check(policy rules, const check_setting& setting, bool is_tunnel,
                             std::string target)
    : rules_(std::move(rules)),
      setting_(&setting),
      is_tunnel_(is_tunnel),
      target_(std::move(target)) {}

request_check::request_check(const message_head& request, policy rules,
                             const check_setting& setting, std::string_view dialed)
    : request_check(std::move(rules), setting, request.method == "CONNECT", request.target) {
  start(read_target(request, dialed));
}

request_check request_check::of_tunnel(std::string target, policy rules,
                                       const check_setting& setting) {
  request_check made{std::move(rules), setting, true, std::move(target)};
  made.start(made.read_tunnel_target());
  return made;
}

/// Turns the target into the URL to check. Returns what is wrong with it.
std::string_view request_check::read_target(const message_head& request, std::string_view dialed) {
  if (is_tunnel_) {
    if (!dialed.empty()) return "another proxy could lead anywhere; give it to urlward as --proxy";
    return request.has_body ? "CONNECT takes no body" : read_tunnel_target();
  }
  if (!dialed.empty()) {
    host_field_ = request.host;
    if (text::equals_ignoring_case(target_.substr(0, 7), "http://")) {
      const std::size_t end = end_of_authority(target_);
      host_field_ = target_.substr(7, end - 7);
      target_.replace(0, end, text::byte_at(target_, end) == '/' ? "" : "/");
    }
    if (target_ == "*" && request.method == "OPTIONS") target_ = "/";
    if (!target_.starts_with('/')) return "the target is neither a path nor an http URL";
    if (!authority_bytes.covers(*host_field_)) return "the Host is no host and port";
    target_ = concat("http://", dialed.ends_with(":80") ? without_port(dialed) : dialed, target_);
  }
  url_ = target_;
  return leading_scheme(url_) && url_.find('#') == npos
             ? ""
             : "this is a proxy, and takes an absolute URL without a fragment";
}

std::string_view request_check::read_tunnel_target() {
  const std::size_t colon = target_.rfind(':');
  const std::optional<std::uint16_t> port = text::parse_port(target_.substr(colon + 1));
  // Some clients tunnel plain HTTP too, and the port is all that tells.
  url_ = concat(port == 80 ? "http://" : "https://", target_, "/");
  return colon != npos && port && target_.find_first_of("/\\?#@") == npos
             ? ""
             : "CONNECT takes HOST:PORT";
}

void request_check::start(std::string_view fault) {
  if (!fault.empty()) {
    found_ = refusal_for(reply_.emplace(malformed_request(std::string{fault})));
    return;
  }
  found_ = detail::decide(rules_, url_, {.offline = setting_->leaves_names}, {},
                          {.defers_look_up = true, .is_tunnel = is_tunnel_});
  choose_reply();
}

void request_check::choose_reply() {
  if (!found_.url) {
    reply_ = refusal(found_);
    return;
  }
  const std::string asked = text::lowered(leading_scheme(url_).value_or(""));
  if (!is_tunnel_ && asked != "http") {
    refuse("scheme-not-allowed", "only http is forwarded; ask for a tunnel with CONNECT");
  } else if (found_.url->scheme() != asked && is_tunnel_) {
    refuse("downgrade", "this host has HSTS, and so gets no tunnel to port 80");
  } else if (found_.url->scheme() != asked) {
    found_.addresses.clear();
    reply_ = {307, "", "hsts", "this host must be asked over https",
              std::string{found_.url->href()}};
  } else if (!needs_addresses() &&
             std::ranges::any_of(setting_->own_listeners,
                                 std::bind_front(may_reach, std::cref(found_)))) {
    refuse("own-listener", "the proxy's own ports cannot be reached through it");
  }
}

void request_check::refuse(std::string rule, std::string message) {
  reply_ = {403, "http_request_denied", rule, message};
  found_.reasons = {{std::move(rule), severity::error, {}, std::move(message)}};
  found_ = settled(std::move(found_));
}

void request_check::finish(const result<std::vector<ip_address>>& dns_result) {
  const auto answer = [&](auto&&... /*query*/) { return dns_result; };
  found_ = detail::decide(rules_, url_, {.resolver = answer}, {}, {.is_tunnel = is_tunnel_});
  choose_reply();
  if (reply_ && !dns_result && dns_result.error().code == errc::timed_out) {
    reply_->status = 504;
    reply_->error = "dns_timeout";
  }
}

bool request_check::objects_only_to_tunnel() const {
  return !found_.reasons.empty() && std::ranges::all_of(found_.reasons, [](const finding& each) {
    return text::is_listed(each.rule, " downgrade hidden-path not-https ");
  });
}

const mapped_host& request_check::host() const {
  if (!found_.host) throw std::logic_error{"a refused request has no server"};
  return *found_.host;
}

std::string request_check::server() const {
  return concat(host().ascii(), ":", std::to_string(port()));
}

// The path and the query go on as they were written, which a signature may depend on. The policy
// has tried that reading too, and has refused any other end of the authority.
std::string_view request_check::origin_form() const {
  return std::string_view{url_}.substr(end_of_authority(url_));
}

std::optional<request_check> request_check::check_site(std::string_view name) const {
  if (text::equals_ignoring_case(domain::without_root(name), domain::without_root(host().ascii())))
    return std::nullopt;
  const std::string site = concat(name, ":", std::to_string(port()));
  std::optional<request_check> made;
  if (is_tunnel_) {
    made = of_tunnel(site, rules_, *setting_);
  } else {
    made = request_check{rules_, *setting_, false, concat("http://", site, origin_form())};
    made->url_ = made->target_;
    made->start("");
  }
  if (made->needs_addresses()) made->finish(found_.addresses);
  // An exception for one of loopback's names serves the others, though a restriction still counts.
  const auto lacks_exception = [](const finding& each) {
    return text::is_listed(each.rule, " port-not-allowed private-address ");
  };
  if (made->reply_ && names_loopback(name) && names_loopback(host().ascii()) &&
      std::ranges::all_of(made->found_.reasons, lacks_exception))
    return std::nullopt;
  return made;
}

std::optional<request_check> request_check::check_host_field() const {
  if (!host_field_ || host_field_->empty()) return std::nullopt;
  return check_site(without_port(*host_field_));
}

std::optional<request_check> request_check::check_opening(const opening& first) const {
  const std::string& name = first.server_name;
  // Some clients put an address there, and write IPv6 without brackets.
  const result<ip_address> address = parse_address(name);
  if (address && !address->is_ipv4()) return check_site('[' + address->text() + ']');
  if (!name.empty() && authority_bytes.covers(name)) return check_site(name);

  const detail::policy_outline outline = detail::outline_of(rules_);
  const bool lacks_name = first.has_hello && name.empty();
  finding reason{"hidden-host", severity::error, {}, ""};
  if (outline.https_only && !first.has_hello) {
    reason = {
        "not-https", severity::error, {}, "the policy allows only https, and this is not TLS"};
  } else if (!outline.restricts_hosts || first.spoken != protocol::tls ||
             (lacks_name && host().kind() != host_kind::domain)) {
    return std::nullopt;
  } else {
    reason.message = concat("the TLS hello ", lacks_name ? "names no host" : "cannot be read",
                            ", and the policy restricts hosts");
  }
  request_check made = *this;
  if (outline.report_only) {
    reason.severity = severity::warning;
    made.found_.waived = {std::move(reason)};
  } else {
    made.refuse(std::move(reason.rule), std::move(reason.message));
  }
  return made;
}

std::string request_check::forwarded_head(const message_head& request,
                                          std::optional<std::string_view> proxy_fields) const {
  const std::string authority = port() == 80 ? std::string{host().ascii()} : server();
  const std::string_view rest = request.target == "*" && !proxy_fields ? "*" : origin_form();
  const bool upgrades = host_field_ && request.upgrades_to_websocket;
  return forwarded_request(request, host_field_ && !host_field_->empty() ? *host_field_ : authority,
                           concat(proxy_fields ? "http://" + authority : "",
                                  rest.starts_with('/') || rest == "*" ? "" : "/", rest),
                           concat(proxy_fields.value_or(""), upgrades ? websocket_fields : ""));
}

}  // namespace urlward::proxy
