#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "text/ascii.hpp"

namespace urlward {

inline constexpr text::byte_set scheme_bytes = text::alphanumerics.with("+-.");

/// The scheme before the first colon, if `text` starts with one. Both standards agree on this.
constexpr std::optional<std::string_view> leading_scheme(std::string_view text) {
  if (text.starts_with("https:")) return text.substr(0, 5);
  if (text.starts_with("http:")) return text.substr(0, 4);
  if (text.empty() || !text::letters.contains(text.front())) return std::nullopt;
  const std::size_t end = scheme_bytes.skip(text);
  if (end == text.size() || text[end] != ':') return std::nullopt;
  return text.substr(0, end);
}

/// The URL Standard's special schemes, and the rest.
enum class scheme_type : std::uint8_t { other, http, https, ws, wss, ftp, file };

/// `scheme` is in lower case.
constexpr scheme_type type_of(std::string_view scheme) {
  if (scheme == "https") return scheme_type::https;
  if (scheme == "http") return scheme_type::http;
  if (scheme == "file") return scheme_type::file;
  if (scheme == "wss") return scheme_type::wss;
  if (scheme == "ws") return scheme_type::ws;
  return scheme == "ftp" ? scheme_type::ftp : scheme_type::other;
}

constexpr bool is_special(scheme_type type) { return type != scheme_type::other; }

constexpr std::optional<std::uint16_t> default_port(scheme_type type) {
  switch (type) {
    case scheme_type::http:
    case scheme_type::ws: return 80;
    case scheme_type::https:
    case scheme_type::wss: return 443;
    case scheme_type::ftp: return 21;
    default: return std::nullopt;
  }
}

/// Returns true for http, https, ws, wss and ftp, which always name a server.
constexpr bool is_network(scheme_type type) { return default_port(type).has_value(); }

/// This is `is_network` for a scheme in any case. Browsers find a host after these whatever the
/// slashes are.
inline bool is_web_scheme(std::string_view scheme) {
  return is_network(type_of(text::lowered(scheme)));
}

}  // namespace urlward
