#include "policy/outgoing.hpp"

#include <algorithm>

#include "policy/compiled_policy.hpp"
#include "text/describe.hpp"
#include "text/http.hpp"
#include "text/split.hpp"
#include "url/input.hpp"
#include "url/wrappers/services.hpp"

namespace urlward::detail {
namespace {

using text::concat;

constexpr check_scope without_look_up{.defers_look_up = true};

/// With one of these in a host, the URL that is checked would have another server.
constexpr text::byte_set ends_host{"/\\?#@"};

verdict refused_as(std::string rule, std::string message) {
  return {.reasons = {{std::move(rule), severity::error, {}, std::move(message)}}};
}

/// Returns the path and the query in a request target, unless that names another server.
std::optional<std::string_view> path_in(std::string_view target, std::string_view origin) {
  if (target == "*") return "/";
  if (target.starts_with(origin)) target.remove_prefix(origin.size());
  return target.starts_with('/') ? std::optional{target} : std::nullopt;
}

std::string with_path(std::string_view origin, std::string_view path) {
  std::string text = concat(origin, path);
  // What follows a "#" is sent too, so it must not pass for a fragment.
  for (std::size_t at = origin.size(); (at = text.find('#', at)) != text::npos;)
    text.replace(at, 1, "%23");
  return text;
}

/// Returns whether the header says no more than the URL, as it mostly does.
bool repeats_authority(std::string_view header, std::string_view text) {
  const std::string_view default_port = text.starts_with("https:") ? ":443" : ":80";
  text.remove_prefix(std::min(text.find(':') + 3, text.size()));
  if (!text.starts_with(header)) return false;
  text.remove_prefix(header.size());
  if (text.starts_with(default_port)) text.remove_prefix(default_port.size());
  return text.empty() || text.starts_with('/');
}

/// A server chooses its site by this header, so the policy sees the URL with that host too.
void check_host_header(const policy& rules, std::string_view header, const url_view& to,
                       verdict& found) {
  const std::string_view what = "with this Host header, ";
  if (header.empty() || ends_host.any_in(header)) {
    take_over(found, refused_as("invalid-url", "it is not just a host and a port"), what);
    return;
  }
  const std::string named = concat(to.scheme().value_or(""), "://", header, to.path(),
                                   to.query() ? "?" : "", to.query().value_or(""));
  take_over(found, decide(rules, named, {}, {}, without_look_up), what);
}

verdict check_whole(const policy& rules, std::string_view text,
                    std::optional<std::string_view> host_header) {
  verdict found = decide(rules, text, {}, {}, without_look_up);
  if (!found.url || !host_header || repeats_authority(*host_header, text)) return found;
  check_host_header(rules, *host_header, *found.url, found);
  return settled(std::move(found));
}

bool opens_tunnel(const outgoing_request& request) {
  return text::equals_ignoring_case(request.method, "connect");
}

/// Returns the origin if no built-in rule can object to the rest of the request, and else nothing.
std::string_view deciding_origin(const outgoing_request& request, const limits& bounds) {
  constexpr static text::byte_set in_authority = text::dns_bytes.with(":");
  constexpr static text::byte_set in_path = text::byte_set::range('!', '~');
  constexpr std::size_t longest_origin = 300;
  const std::string_view url = request.url;
  if (!url.starts_with("https://") && !url.starts_with("http://")) return {};
  const std::size_t start = url.find(':') + 3;
  const std::string_view origin = url.substr(0, start + in_authority.skip(url.substr(start)));
  if (request.target && origin.size() != url.size()) return {};
  const std::string_view path = request.target.value_or(url.substr(origin.size()));
  // Escapes may make the path three times as long.
  const bool fits =
      origin.size() <= longest_origin && origin.size() + (3 * path.size()) <= length_limit(bounds);
  const bool is_usual = origin.size() > start && path.starts_with('/') && in_path.covers(path) &&
                        !opens_tunnel(request) &&
                        (!request.host_header || repeats_authority(*request.host_header, origin));
  return fits && is_usual ? origin : std::string_view{};
}

}  // namespace

verdict check_outgoing(const policy& rules, const outgoing_request& request) {
  if (opens_tunnel(request))
    return refused_as("unguarded", "CONNECT would open a tunnel that the policy cannot see");
  if (!request.target) return check_whole(rules, request.url, request.host_header);
  const std::optional<std::string_view> path = path_in(*request.target, request.url);
  if (!path) {
    return refused_as("unguarded",
                      "the request is meant for a proxy, which would look the name up itself; "
                      "turn the client's use of proxies off");
  }
  return check_whole(rules, with_path(request.url, *path), request.host_header);
}

bool is_sent_as_given(const policy& rules, const outgoing_request& request) {
  const compiled_policy& compiled = compiled_policy::of(rules);
  const std::string_view origin = compiled.passed ? deciding_origin(request, compiled.limits) : "";
  if (!origin.empty() && compiled.passed->contains(origin)) return true;
  const verdict found = check_outgoing(rules, request);
  if (!found.url || !found.waived.empty()) return false;
  const std::string_view href = found.url->href();
  if (!request.url.starts_with(href.substr(0, href.find(':') + 1))) return false;
  // An address is judged each time, since it may become one of this machine's own.
  if (!origin.empty() && found.addresses.empty()) compiled.passed->add(origin);
  return true;
}

verdict check_location(const policy& rules, std::string_view location, std::string_view from) {
  const url base = text::or_throw(parse(from), "the URL that was redirected: ");
  verdict found =
      decide(rules, wrappers::as_url_text(std::string{location}), {}, base, without_look_up);
  for (finding& each : found.reasons) {
    if (each.rule != "downgrade") each.message.insert(0, "in a redirect, ");
  }
  return found;
}

bool follow_redirect(const redirected_request& last, const outgoing_request& next,
                     bool follow_as_get, verdict& found) {
  if (!found.url) return false;
  const std::string origin = found.url->origin().value_or("");
  const result<url> from = parse(last.url);
  // Nothing returns with a redirect back, since the other origin would choose its path.
  const bool has_left = last.has_left_origin || !from || from->origin() != origin;
  const bool is_changed = next.method != last.method || (last.has_body && !next.has_body);
  if (is_changed && last.status != 303 && !follow_as_get) {
    take_over(found, refused_as("method-changed",
                                concat("the server answered ", std::to_string(last.status),
                                       ", after which the ", text::excerpt(last.method),
                                       " would go on as a ", text::excerpt(next.method),
                                       " without its body")));
  } else if (has_left && next.has_body) {
    take_over(found, refused_as("cross-origin-body",
                                "the redirect would send the request's body to " + origin));
  }
  found = settled(std::move(found));
  return has_left;
}

verdict check_server(const policy& rules, std::string_view host, std::uint16_t port,
                     const check_options& options, check_scope scope) {
  if (host.empty() || ends_host.any_in(host))
    return refused_as("invalid-url", text::quote(host) + " is no host name or address");
  const bool is_bare_ipv6 = host.find(':') != text::npos && !host.starts_with('[');
  // No request is checked before a tunnel, so the restrictions apply here.
  scope.is_server_only = !scope.is_tunnel;
  return decide(rules,
                concat("https://", is_bare_ipv6 ? "[" : "", host, is_bare_ipv6 ? "]:" : ":",
                       std::to_string(port), "/"),
                options, {}, scope);
}

bool may_leave_origin(std::string_view header_name) {
  return text::is_token(header_name) &&
         text::is_listed(text::lowered(header_name),
                         " accept-encoding connection content-length sec-websocket-extensions"
                         " sec-websocket-key sec-websocket-version upgrade user-agent ");
}

std::string find_kept_header_fault(std::string_view name) {
  if (!text::is_token(name))
    return "each header to keep is given on its own and by its name, such as Accept";
  const std::string lower = text::lowered(name);
  if (lower == "authorization" || lower == "cookie" || lower == "proxy-authorization")
    return "the header " + lower + " holds a secret, and is never sent to another origin";
  if (lower == "host") return "the header host names one origin, and is never sent to another";
  return {};
}

}  // namespace urlward::detail
