#include <urlward/error.hpp>

namespace urlward {

std::string_view name(errc code) noexcept {
  switch (code) {
    case errc::invalid_utf8: return "invalid-utf8";
    case errc::url_too_long: return "url-too-long";
    case errc::host_too_long: return "host-too-long";
    case errc::invalid_base: return "invalid-base";
    case errc::setter_refused: return "setter-refused";
    case errc::edit_refused: return "edit-refused";
    case errc::missing_scheme: return "missing-scheme";
    case errc::scp_syntax: return "scp-syntax";
    case errc::invalid_address: return "invalid-address";
    case errc::invalid_pattern: return "invalid-pattern";
    case errc::file_failed: return "file-failed";
    case errc::file_damaged: return "file-damaged";
    case errc::invalid_argument: return "invalid-argument";
    case errc::out_of_memory: return "out-of-memory";
    case errc::internal_error: return "internal-error";
    case errc::invalid_wrapper: return "invalid-wrapper";
    case errc::domain_to_ascii: return "domain-to-ASCII";
    case errc::domain_percent_encoded: return "domain-percent-encoded";
    case errc::host_invalid_code_point: return "host-invalid-code-point";
    case errc::ipv4_empty_part: return "IPv4-empty-part";
    case errc::ipv4_too_few_parts: return "IPv4-too-few-parts";
    case errc::ipv4_too_many_parts: return "IPv4-too-many-parts";
    case errc::ipv4_non_numeric_part: return "IPv4-non-numeric-part";
    case errc::ipv4_non_decimal_part: return "IPv4-non-decimal-part";
    case errc::ipv4_out_of_range_part: return "IPv4-out-of-range-part";
    case errc::ipv6_unclosed: return "IPv6-unclosed";
    case errc::ipv6_invalid_compression: return "IPv6-invalid-compression";
    case errc::ipv6_too_many_pieces: return "IPv6-too-many-pieces";
    case errc::ipv6_multiple_compression: return "IPv6-multiple-compression";
    case errc::ipv6_invalid_code_point: return "IPv6-invalid-code-point";
    case errc::ipv6_too_few_pieces: return "IPv6-too-few-pieces";
    case errc::ipv6_piece_leading_zero: return "IPv6-piece-leading-zero";
    case errc::ipv4_in_ipv6_too_many_pieces: return "IPv4-in-IPv6-too-many-pieces";
    case errc::ipv4_in_ipv6_invalid_code_point: return "IPv4-in-IPv6-invalid-code-point";
    case errc::ipv4_in_ipv6_out_of_range_part: return "IPv4-in-IPv6-out-of-range-part";
    case errc::ipv4_in_ipv6_too_few_parts: return "IPv4-in-IPv6-too-few-parts";
    case errc::invalid_url_unit: return "invalid-URL-unit";
    case errc::special_scheme_missing_following_solidus:
      return "special-scheme-missing-following-solidus";
    case errc::missing_scheme_non_relative_url: return "missing-scheme-non-relative-URL";
    case errc::invalid_reverse_solidus: return "invalid-reverse-solidus";
    case errc::invalid_credentials: return "invalid-credentials";
    case errc::host_missing: return "host-missing";
    case errc::port_out_of_range: return "port-out-of-range";
    case errc::port_invalid: return "port-invalid";
    case errc::file_invalid_windows_drive_letter: return "file-invalid-Windows-drive-letter";
    case errc::file_invalid_windows_drive_letter_host:
      return "file-invalid-Windows-drive-letter-host";
    case errc::rfc3986_missing_scheme: return "rfc3986-missing-scheme";
    case errc::rfc3986_unexpected_character: return "rfc3986-unexpected-character";
    case errc::rfc3986_invalid_escape: return "rfc3986-invalid-escape";
    case errc::rfc3986_invalid_ip_literal: return "rfc3986-invalid-ip-literal";
    case errc::rfc3986_zone_id: return "rfc3986-zone-id";
    case errc::refused: return "refused";
    case errc::invalid_request: return "invalid-request";
    case errc::lookup_failed: return "lookup-failed";
    case errc::connect_failed: return "connect-failed";
    case errc::tls_failed: return "tls-failed";
    case errc::timed_out: return "timed-out";
    case errc::too_large: return "too-large";
    case errc::too_many_redirects: return "too-many-redirects";
    case errc::http_error: return "http-error";
    case errc::transfer_failed: return "transfer-failed";
    case errc::method_changed: return "method-changed";
  }
  return "unknown";
}

}  // namespace urlward
