#include "fetch/request_state.hpp"

#include <algorithm>

#include "text/http.hpp"
#include "text/split.hpp"

namespace urlward::fetch {
namespace {

using text::concat;

constexpr text::byte_set target_bytes = text::printable_ascii.without(" #");

std::string_view value_of(std::string_view header_line) {
  return text::trim(header_line.substr(header_name(header_line).size() + 1), text::blanks);
}

bool is_absolute(std::string_view target) {
  const std::string start = text::lowered(target.substr(0, 8));
  return start.starts_with("http://") || start.starts_with("https://");
}

// No value is shown, since it may be a secret.
std::string find_header_fault(std::string_view line) {
  const std::string name = header_name(line);
  if (!text::is_token(name) || name.size() == line.size())
    return "a header is written 'Name: value'";
  if (!text::field_bytes.covers(line)) return "the header " + name + " holds a control character";
  if (line[name.size()] == ';' && line.size() > name.size() + 1)
    return "a header is written 'Name: value'";
  if (name == "content-length" || name == "transfer-encoding")
    return "the header " + name + " follows from the body, and cannot be set";
  if (name == "proxy-authorization")
    return "the header " + name + " would go to the server; put the login in the proxy's URL";
  constexpr static text::byte_set host_bytes = text::alphanumerics.with("-._:[]");
  if (name == "host" && (value_of(line).empty() || !host_bytes.covers(value_of(line))))
    return "a Host header holds a host in ASCII, and perhaps a port";
  return {};
}

std::string find_fault(const urlward::request& request) {
  const std::string method = text::lowered(request.method.value_or("GET"));
  if (!text::is_token(method)) return "the method is not a word like GET or PUT";
  if (method == "connect") return "CONNECT would open a tunnel that the policy cannot see";
  if (method == "head" && request.body) return "a HEAD request has no body";
  for (const std::string& line : request.headers) {
    if (std::string fault = find_header_fault(line); !fault.empty()) return fault;
  }
  if (std::ranges::count(request.headers, "host", header_name) > 1)
    return "there are two Host headers";
  const std::string target = request.target.value_or("/");
  if (!target_bytes.covers(target) || !target_bytes.covers(request.query)) {
    return "the request target or the query holds a control character, a space, '#' or a "
           "character that is not ASCII; write it with an escape";
  }
  if (target != "*" && !target.starts_with('/') && !is_absolute(target))
    return "a request target is '*', or starts with '/', 'http://' or 'https://'";
  if (target == "*" && !request.query.empty()) return "the request target '*' has no query";
  if (request.max_time.count() <= 0 || request.connect_timeout.count() <= 0)
    return "a time limit must be more than zero";
  return {};
}

void refuse(verdict& found, std::string_view rule, std::string message) {
  found.reasons.push_back({std::string{rule}, severity::error, {}, std::move(message)});
}

/// Adds what another check of the same request has found, with `what` before each message.
void take_over(detail::decision_data& found, const detail::decision_data& other,
               std::string_view what) {
  if (!found.refused_address || (other.refused_address && !other.allowed))
    found.refused_address = other.refused_address;
  for (const finding& each : other.waived) {
    if (std::ranges::count(found.waived, each.message, &finding::message) == 0)
      found.waived.push_back({each.rule, each.severity, {}, concat(what, each.message)});
  }
  for (const finding& each : other.reasons) refuse(found, each.rule, concat(what, each.message));
}

}  // namespace

std::string header_name(std::string_view header_line) {
  return text::lowered(header_line.substr(0, header_line.find_first_of(":;")));
}

result<void> validate(const urlward::request& request) {
  std::string fault = find_fault(request);
  if (fault.empty()) return {};
  return error{errc::invalid_request, {}, std::move(fault)};
}

request_state::request_state(const urlward::request& request, const policy& rules)
    : request_(request),
      rules_(rules),
      written_(request.url),
      method_(request.method.value_or(request.body ? "POST" : "GET")),
      headers_(request.headers),
      body_(request.body ? &*request.body : nullptr) {}

detail::decision_data request_state::decide(const check_options& options) {
  detail::decision_data found = detail::decide(
      rules_, written_, options, from_ ? std::optional<url_view>{*from_} : std::nullopt);
  if (!found.url) return found;
  url& to = *found.url;
  if (to.scheme() != "http" && to.scheme() != "https") {
    refuse(found, "scheme-not-allowed", "only http and https can be fetched");
  } else {
    if (from_) leave_or_keep_origin(*from_, to, found);
    choose_target(to);
    check_effective_request(to, options, found);
  }
  if (!found.reasons.empty()) {
    found.allowed = false;
    found.url.reset();
    found.addresses.clear();
  }
  return found;
}

void request_state::leave_or_keep_origin(const url& from, url& to, verdict& found) {
  if (from.origin() == to.origin()) {
    if (to.username()) return;
    static_cast<void>(to.set_username(from.username().value_or("")));
    static_cast<void>(to.set_password(from.password().value_or("")));
    return;
  }
  // The headers do not return with a redirect back, since the other origin would choose its path.
  headers_.clear();
  if (body_ != nullptr) {
    refuse(found, "cross-origin-body",
           "the redirect would send the request's body to " + to.origin().value_or(""));
  }
}

void request_state::choose_target(const url& to) {
  target_ = concat(to.path(), to.query() ? "?" : "", to.query().value_or(""));
  if (from_) return;
  if (request_.target) target_ = *request_.target;
  if (request_.query.empty()) return;
  if (target_.find('?') == text::npos) target_ += '?';
  target_.append(target_.ends_with('?') || target_.ends_with('&') ? "" : "&") += request_.query;
}

// A server chooses its resource by the target and the Host header, so the policy sees those too.
void request_state::check_effective_request(const url& to, const check_options& options,
                                            detail::decision_data& found) const {
  const auto check = [&](std::string_view what, const std::string& text, bool is_same_server) {
    check_options again = options;
    again.resolver = [&](const mapped_host& name, std::uint16_t port, auto timeout) {
      const bool known = is_same_server || name.ascii() == to.host();
      return known ? found.addresses : or_system(options.resolver)(name, port, timeout);
    };
    const detail::decision_data other = detail::decide(rules_, text, again, std::nullopt);
    take_over(found, other, what);
    if (other.url && other.url->scheme() == "https" && to.scheme() == "http")
      refuse(found, "downgrade", concat(what, "that host must not be asked in clear text"));
    return other.url;
  };
  std::string path = target_ == "*" ? "/" : target_;
  if (is_absolute(target_)) {
    const std::optional<url> named = check("in the request target, ", target_, false);
    if (!named) return;
    path = concat(named->path(), named->query() ? "?" : "", named->query().value_or(""));
  }
  if (!from_ && (request_.target || !request_.query.empty()))
    check("with this request target, ", to.origin().value_or("") + path, true);
  const auto host = std::ranges::find(headers_, "host", header_name);
  if (host != headers_.end())
    check("with this Host header, ", concat(to.scheme().value_or(""), "://", value_of(*host), path),
          true);
}

void request_state::follow(const url& from, int status, std::string location) {
  // The server meant a relative Location for the target that it was sent.
  const result<url> asked = parse(from.origin().value_or("") + target_);
  from_ = from;
  if (asked && target_.starts_with('/')) {
    static_cast<void>(from_->set_pathname(asked->path()));
  }
  written_ = std::move(location);
  // RFC 9110, section 15.4.
  if (status == 303 ? method_ == "HEAD" : status > 303 || method_ != "POST") return;
  method_ = "GET";
  body_ = nullptr;
  std::erase_if(headers_,
                [](const std::string& line) { return header_name(line).starts_with("content-"); });
}

}  // namespace urlward::fetch
