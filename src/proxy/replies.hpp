// The heads that the proxy sends: its own answers, and those that it passes on.
#pragma once

#include <string>
#include <string_view>

#include <urlward/policy.hpp>

#include "proxy/message.hpp"

namespace urlward::proxy {

/// An answer of the proxy's own. None names an address, since the client may be the attacker.
struct reply {
  int status;
  /// This is an error type of RFC 9209, or empty.
  std::string_view error;
  /// This is printable ASCII without quotes or backslashes.
  std::string details;
  std::string explanation{};
  std::string location{};
};

reply refusal(const verdict& found);
reply malformed_request(std::string explanation);
reply too_many_connections();

/// Returns the whole message.
std::string serialize(const reply& own, const message_head& request, bool keep_alive);

/// `authority` replaces the client's Host, so that a server cannot be asked for an unchecked site.
std::string forwarded_request(const message_head& request, std::string_view authority,
                              std::string_view target, std::string_view more_fields);

inline constexpr std::string_view websocket_fields =
    "Connection: Upgrade\r\nUpgrade: websocket\r\n";

inline bool is_sent_as_chunks(const message_head& message, const message_head& request) {
  return message.has_body && !message.content_length && request.is_http11;
}

std::string forwarded_response(const message_head& response, const message_head& request,
                               bool keep_alive);

}  // namespace urlward::proxy
