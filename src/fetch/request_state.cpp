#include "fetch/request_state.hpp"

#include <algorithm>

#include <urlward/query.hpp>

#include "fetch/validation.hpp"
#include "text/ascii.hpp"

namespace urlward::fetch {
namespace {

using text::concat;

void refuse(verdict& found, std::string_view rule, std::string message) {
  found.reasons.push_back({std::string{rule}, severity::error, {}, std::move(message)});
}

bool has_escaped_control(std::string_view encoded) {
  return std::ranges::any_of(percent_decode(encoded),
                             [](unsigned char byte) { return byte < ' '; });
}

}  // namespace

request_state::request_state(const arguments& args, const policy& rules)
    : request_(args.request),
      rules_(rules),
      written_(request_.url),
      method_(request_.method.value_or(args.has_body() ? "POST" : "GET")),
      headers_(request_.headers),
      has_body_(args.has_body()) {}

verdict request_state::decide(const check_options& options) {
  verdict found = detail::decide(rules_, written_, options,
                                 from_ ? std::optional<url_view>{*from_} : std::nullopt);
  if (!found.url) return found;
  url& to = *found.url;
  if (to.scheme() == "ftp") {
    check_ftp_request(to, found);
  } else if (to.scheme() != "http" && to.scheme() != "https") {
    refuse(found, "scheme-not-allowed", "only http, https and ftp can be fetched");
  } else {
    if (from_) leave_or_keep_origin(*from_, to, found);
    choose_target(to);
    check_effective_request(to, options, found);
  }
  return settled(std::move(found));
}

void request_state::check_ftp_request(const url& to, verdict& found) const {
  if (from_) {
    refuse(found, "scheme-not-allowed", "a redirect may not lead from HTTP to FTP");
  } else if (method_ != "GET" || has_body_ || request_.target || !request_.query.empty()) {
    refuse(found, "method-not-allowed",
           "FTP can only download; a method, a body, a target or a query needs HTTP");
  }
  // These are sent without their escapes, so a line break would start a command of its own.
  if (has_escaped_control(to.path()))
    refuse(found, "control-character", "the FTP path holds a line break or a control character");
  if (has_escaped_control(to.username().value_or("")) ||
      has_escaped_control(to.password().value_or(""))) {
    refuse(found, "credentials",
           "the user name or the password holds a line break or a control character");
  }
}

void request_state::leave_or_keep_origin(const url& from, url& to, verdict& found) {
  if (from.origin() == to.origin()) {
    if (to.username()) return;
    static_cast<void>(to.set_username(from.username().value_or("")));
    static_cast<void>(to.set_password(from.password().value_or("")));
    return;
  }
  // Nothing returns with a redirect back, since the other origin would choose its path.
  has_left_origin_ = true;
  std::erase_if(headers_, [&](const std::string& line) {
    return std::ranges::count(request_.kept_headers, header_name(line), text::lowered) == 0;
  });
  if (has_body_) {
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
                                            verdict& found) const {
  const auto check = [&](std::string_view what, const std::string& text, bool is_same_server) {
    check_options again = options;
    again.resolver = [&](const mapped_host& name, std::uint16_t port, auto timeout) {
      const bool known = is_same_server || name.ascii() == to.host();
      return known ? found.addresses : or_system(options.resolver)(name, port, timeout);
    };
    const verdict other = detail::decide(rules_, text, again, std::nullopt);
    take_over(found, other, what);
    if (other.url && other.url->scheme() == "https" && to.scheme() == "http")
      refuse(found, "downgrade", concat(what, "that host must not be asked in clear text"));
    return other.url;
  };
  std::string path = target_ == "*" ? "/" : target_;
  if (is_absolute_form(target_)) {
    const std::optional<url> named = check("in the request target, ", target_, false);
    if (!named) return;
    path = concat(named->path(), named->query() ? "?" : "", named->query().value_or(""));
  }
  if (!from_ && (request_.target || !request_.query.empty()))
    check("with this request target, ", to.origin().value_or("") + path, true);
  const auto host = std::ranges::find(headers_, "host", header_name);
  if (host != headers_.end())
    check("with this Host header, ",
          concat(to.scheme().value_or(""), "://", header_value(*host), path), true);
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
  if (status == 303 ? method_ == "HEAD" : !loses_post(status)) return;
  method_ = "GET";
  has_body_ = false;
  std::erase_if(headers_,
                [](const std::string& line) { return header_name(line).starts_with("content-"); });
}

}  // namespace urlward::fetch
