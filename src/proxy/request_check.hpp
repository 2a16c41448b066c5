// Decides what becomes of one request. Nothing here opens a socket or looks a name up.
#pragma once

#include "policy/policy.hpp"
#include "proxy/replies.hpp"

namespace urlward::proxy {

class request_check {
 public:
  /// Checks all that needs no look-up. `request` must outlive this.
  request_check(const message_head& request, policy rules);

  [[nodiscard]] bool is_tunnel() const { return request_.method == "CONNECT"; }

  /// While this is true, the check is not finished, and `host` is to be looked up.
  [[nodiscard]] bool needs_addresses() const { return !reply_ && found_.addresses.empty(); }
  void finish(const result<std::vector<ip_address>>& dns_result);

  [[nodiscard]] const verdict& found() const { return found_; }

  /// These name the server. They are only for a request without an `own_reply`.
  [[nodiscard]] const mapped_host& host() const;
  [[nodiscard]] std::uint16_t port() const { return found_.port.value_or(0); }

  /// If there is none, the request goes to the addresses in `found`.
  [[nodiscard]] const std::optional<reply>& own_reply() const { return reply_; }

  /// Returns the head to send to the server, for a request that is no tunnel.
  [[nodiscard]] std::string forwarded_head() const;

 private:
  bool read_target();
  void choose_reply();
  void refuse(std::string rule, std::string message);

  const message_head& request_;
  policy rules_;
  std::string url_;
  verdict found_;
  std::optional<reply> reply_;
};

/// Makes what is logged of a request that is not understood.
verdict invalid_request(std::string message);

}  // namespace urlward::proxy
