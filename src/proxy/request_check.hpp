// Decides what becomes of one request. Nothing here opens a socket or looks a name up.
#pragma once

#include "ip/socket_address.hpp"
#include "policy/policy.hpp"
#include "proxy/opening.hpp"
#include "proxy/replies.hpp"

namespace urlward::proxy {

/// What a check needs to know of the proxy itself.
struct check_setting {
  /// An upstream proxy looks the names up, so only an address in a URL can be checked.
  bool leaves_names = false;
  /// No request may lead back to these.
  std::vector<ip::endpoint> own_listeners{};
};

class request_check {
 public:
  /// Checks all that needs no look-up. `setting` must outlive this. `dialed` is like
  /// "example.com:80" if the client believes that it speaks to that server, and not to a proxy.
  request_check(const message_head& request, policy rules, const check_setting& setting,
                std::string_view dialed = {});

  /// Checks a tunnel to "HOST:PORT", which no CONNECT has asked for.
  static request_check of_tunnel(std::string target, policy rules, const check_setting& setting);

  [[nodiscard]] bool is_tunnel() const { return is_tunnel_; }
  /// This is the URL, or a tunnel's host and port. It is not safe to print.
  [[nodiscard]] const std::string& target() const { return target_; }
  [[nodiscard]] const policy& rules() const { return rules_; }

  /// While this is true, the check is not finished, and `host` is to be looked up.
  [[nodiscard]] bool needs_addresses() const {
    return !reply_ && found_.addresses.empty() && !setting_->leaves_names;
  }
  void finish(const result<std::vector<ip_address>>& dns_result);

  [[nodiscard]] const verdict& found() const { return found_; }
  /// If there is none, the request goes to the addresses in `found`, or by name if it has none.
  [[nodiscard]] const std::optional<reply>& own_reply() const { return reply_; }
  /// Whether a tunnel is refused only for what it might carry, so that HTTP could still pass.
  [[nodiscard]] bool objects_only_to_tunnel() const;

  // The rest is only for a finished check without an `own_reply`.

  [[nodiscard]] const mapped_host& host() const;
  [[nodiscard]] std::uint16_t port() const { return found_.port.value_or(0); }
  /// Returns "HOST:PORT".
  [[nodiscard]] std::string server() const;

  /// A server may serve many sites, and is told which in Host or in a TLS hello. Each of these two
  /// checks that site, at the server's addresses. It returns nothing if there is nothing new to
  /// say.
  [[nodiscard]] std::optional<request_check> check_host_field() const;
  [[nodiscard]] std::optional<request_check> check_opening(const opening& first) const;

  /// Returns the head to send on, for a request that is no tunnel. If it goes to a proxy and not to
  /// its server, `proxy_fields` has the fields for that.
  [[nodiscard]] std::string forwarded_head(const message_head& request,
                                           std::optional<std::string_view> proxy_fields = {}) const;

 private:
  request_check(policy rules, const check_setting& setting, bool is_tunnel, std::string target);

  std::string_view read_target(const message_head& request, std::string_view dialed);
  std::string_view read_tunnel_target();
  void start(std::string_view fault);
  void choose_reply();
  void refuse(std::string rule, std::string message);
  [[nodiscard]] std::string_view origin_form() const;
  [[nodiscard]] std::optional<request_check> check_site(std::string_view name) const;

  policy rules_;
  const check_setting* setting_;
  bool is_tunnel_;
  std::string target_;
  std::string url_;
  /// This is the Host of a client that has dialed its server, which is passed on as it is.
  std::optional<std::string> host_field_;
  verdict found_;
  std::optional<reply> reply_;
};

/// Makes what is logged of a request that is not checked at all.
verdict refusal_for(const reply& own);

}  // namespace urlward::proxy
