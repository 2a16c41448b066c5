// What the guards for other libraries' clients decide. A request is checked as it is about to be
// sent, and a new connection by its addresses, so a pooled connection needs no look-up.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "policy/policy.hpp"

namespace urlward::detail {

/// A request as a client is about to send it.
struct outgoing_request {
  /// This is the whole URL, or only its origin if there is a target.
  std::string_view url;
  std::optional<std::string_view> target{};
  std::optional<std::string_view> host_header{};
  std::string_view method = "GET";
  bool has_body = false;
};

/// A request that was allowed, and was answered with a redirect.
struct redirected_request {
  std::string_view url;
  std::string_view method;
  bool has_body = false;
  int status = 0;
  /// An earlier hop had another origin.
  bool has_left_origin = false;
};

/// Checks all that needs no look-up.
verdict check_outgoing(const policy& rules, const outgoing_request& request);

/// Returns whether `check_outgoing` allows the request, with nothing to change or to report. This
/// is much quicker for an origin that was asked for lately.
bool is_sent_as_given(const policy& rules, const outgoing_request& request);

/// Checks a Location header's bytes, as the server at `from` sent them. Nothing is looked up.
verdict check_location(const policy& rules, std::string_view location, std::string_view from);

/// Refuses what `next` may not do after the redirect. Returns whether it has left the first
/// origin, after which only some headers may go with it.
bool follow_redirect(const redirected_request& last, const outgoing_request& next,
                     bool follow_as_get, verdict& found);

/// Checks the server that a connection is for. `host` is a name or an address, as a socket takes
/// it.
verdict check_server(const policy& rules, std::string_view host, std::uint16_t port,
                     const check_options& options, check_scope scope);

/// Returns whether a client's own header of this name holds nothing that is meant for one origin.
bool may_leave_origin(std::string_view header_name);

/// Says why the user may not have the header with this name follow a redirect to another origin. It
/// is empty if the header may.
URLWARD_API std::string find_kept_header_fault(std::string_view name);

}  // namespace urlward::detail
