// Tells from a client's first bytes which protocol it speaks, and which server its TLS asks for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace urlward::proxy {

/// This limits a ClientHello, with the headers of its records.
inline constexpr std::size_t largest_hello = std::size_t{128} << 10U;

enum class protocol : std::uint8_t { http, tls, other };

struct opening {
  /// Until it is settled, this is what the bytes so far could be the start of.
  protocol spoken = protocol::other;
  /// More bytes would change nothing.
  bool is_settled = false;
  /// The bytes hold a whole and well-formed ClientHello.
  bool has_hello = false;
  /// This is the hello's server_name (RFC 6066), or empty. It is not safe to print.
  std::string server_name{};
};

/// Takes all that the client has sent so far.
opening read_opening(std::string_view bytes);

}  // namespace urlward::proxy
