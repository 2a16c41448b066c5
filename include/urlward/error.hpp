#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <urlward/export.h>

namespace urlward {

/// Covers the bytes [start, end) of the text as it was passed in. It is empty where something is
/// missing.
struct byte_span {
  std::uint32_t start = 0;
  std::uint32_t end = 0;

  friend bool operator==(byte_span, byte_span) = default;
};

/// Identifies an error. Codes keep their number and their name for good, and docs/errors.md
/// explains each.
enum class errc : std::uint16_t {  // NOLINT(performance-enum-size): room for more
  // General.
  invalid_utf8 = 1,
  url_too_long = 2,
  host_too_long = 3,
  invalid_base = 4,
  setter_refused = 5,
  edit_refused = 6,
  missing_scheme = 7,
  scp_syntax = 8,
  invalid_address = 9,
  invalid_pattern = 10,
  file_failed = 11,
  file_damaged = 12,
  // What C++ throws, as the C API and Python report it.
  invalid_argument = 13,
  out_of_memory = 14,
  internal_error = 15,
  // Unwrapping.
  invalid_wrapper = 16,

  // The URL Standard's validation errors.
  domain_to_ascii = 100,
  domain_percent_encoded = 101,
  host_invalid_code_point = 102,
  ipv4_empty_part = 103,
  ipv4_too_few_parts = 104,
  ipv4_too_many_parts = 105,
  ipv4_non_numeric_part = 106,
  ipv4_non_decimal_part = 107,
  ipv4_out_of_range_part = 108,
  ipv6_unclosed = 109,
  ipv6_invalid_compression = 110,
  ipv6_too_many_pieces = 111,
  ipv6_multiple_compression = 112,
  ipv6_invalid_code_point = 113,
  ipv6_too_few_pieces = 114,
  ipv6_piece_leading_zero = 115,
  ipv4_in_ipv6_too_many_pieces = 116,
  ipv4_in_ipv6_invalid_code_point = 117,
  ipv4_in_ipv6_out_of_range_part = 118,
  ipv4_in_ipv6_too_few_parts = 119,
  invalid_url_unit = 120,
  special_scheme_missing_following_solidus = 121,
  missing_scheme_non_relative_url = 122,
  invalid_reverse_solidus = 123,
  invalid_credentials = 124,
  host_missing = 125,
  port_out_of_range = 126,
  port_invalid = 127,
  file_invalid_windows_drive_letter = 128,
  file_invalid_windows_drive_letter_host = 129,

  // RFC 3986.
  rfc3986_missing_scheme = 200,
  rfc3986_unexpected_character = 201,
  rfc3986_invalid_escape = 202,
  rfc3986_invalid_ip_literal = 203,
  rfc3986_zone_id = 204,

  // Look-ups and transfers.
  refused = 300,
  invalid_request = 301,
  lookup_failed = 302,
  connect_failed = 303,
  tls_failed = 304,
  timed_out = 305,
  too_large = 306,
  too_many_redirects = 307,
  http_error = 308,
  transfer_failed = 309,
  method_changed = 310,
};

/// Returns the code as records spell it, such as "invalid-URL-unit". The text is static.
[[nodiscard]] URLWARD_API std::string_view name(errc code) noexcept;

/// Says what went wrong, and where in the input.
struct error {
  errc code{};
  byte_span span;
  /// The message is for people, and is safe to print. Its wording may change between releases.
  std::string message;
  /// This is false for a validation error after which parsing went on.
  bool fatal = true;
};

}  // namespace urlward
