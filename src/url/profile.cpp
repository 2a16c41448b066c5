#include "url/profile.hpp"

#include "ip/ipv4.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"
#include "url/scheme.hpp"
#include "url/whatwg/components.hpp"

namespace urlward::profile {
namespace {

constexpr text::byte_set authority_end{"/?#"};
// Bytes outside ASCII pass here, and the profile's side conditions judge them.
constexpr text::byte_set userinfo_bytes = text::printable_ascii | text::non_ascii;
constexpr text::byte_set name_bytes = (text::alphanumerics | text::non_ascii).with("-._!$&()*+,=~");
constexpr text::byte_set ipv6_bytes = text::hex_digits.with("[:.]");

departure at_character(fault kind, std::string_view text, std::size_t at) {
  return {kind, text::first_character(text.substr(at)).bytes};
}

std::optional<departure> check_userinfo(std::string_view userinfo) {
  if (const std::size_t at = userinfo.find('@'); at != text::npos) {
    return at_character(fault::several_at_signs, userinfo, at);
  }
  const std::size_t at = userinfo_bytes.skip(userinfo);
  if (at < userinfo.size()) return at_character(fault::userinfo_character, userinfo, at);
  return std::nullopt;
}

std::optional<departure> check_host(std::string_view host) {
  const text::byte_set& allowed = host.starts_with('[') ? ipv6_bytes : name_bytes;
  if (const std::size_t at = allowed.skip(host); at < host.size()) {
    return at_character(fault::host_character, host, at);
  }
  if (ip::ends_in_number(host) && !ip::parse_dotted_quad(host)) {
    return departure{fault::ipv4_form, host};
  }
  return std::nullopt;
}

}  // namespace

std::optional<departure> check_from_scheme(std::string_view text) {
  const std::optional<std::string_view> scheme = leading_scheme(text);
  if (!scheme) return at_character(fault::scheme, text, scheme_bytes.skip(text));
  return check_from_slashes(text.substr(scheme->size() + 1));
}

std::optional<departure> check_from_slashes(std::string_view text) {
  constexpr static text::byte_set skipped = whatwg::any_slash | whatwg::tab_or_newline;
  const std::string_view slashes = text.substr(0, skipped.skip(text));
  if (slashes != "//") return departure{fault::slashes, slashes};
  return check_from_authority(text.substr(2));
}

std::optional<departure> check_from_authority(std::string_view text) {
  std::string_view authority = text.substr(0, authority_end.find(text));
  if (const std::size_t at = authority.find('\\'); at != text::npos) {
    return at_character(fault::backslash, authority, at);
  }
  if (const std::size_t at = authority.rfind('@'); at != text::npos) {
    if (const auto found = check_userinfo(authority.substr(0, at))) return found;
    authority.remove_prefix(at + 1);
  }
  const std::size_t colon = whatwg::find_port_colon(authority);
  if (const auto found = check_host(authority.substr(0, colon))) return found;
  if (colon == text::npos) return std::nullopt;
  if (colon + 1 == authority.size()) return at_character(fault::empty_port, authority, colon);
  if (const std::size_t at = text::digits.skip(authority, colon + 1); at < authority.size()) {
    return at_character(fault::host_character, authority, at);
  }
  return std::nullopt;
}

}  // namespace urlward::profile
