#include "url/scheme_use.hpp"

#include <algorithm>
#include <array>
#include <string>

#include "text/describe.hpp"
#include "text/split.hpp"
#include "url/scheme.hpp"
#include "url/whatwg/components.hpp"

namespace urlward {
namespace {

constexpr auto registered_schemes = std::to_array<std::string_view>({
#include "uri_schemes.inc"
});

constexpr text::byte_set authority_end{"/\\?#"};

bool starts_with_host(std::string_view text) {
  const std::size_t slashes = whatwg::any_slash.skip(text);
  if (slashes > 0) return slashes > 1;
  const std::string_view first = text.substr(0, authority_end.find(text));
  return !first.empty() && first != "." && first != "..";
}

}  // namespace

scheme_use find_scheme_use(std::string_view text, bool has_base) {
  const std::string clean =
      whatwg::without_tabs_and_newlines(text::trim(text, text::c0_controls_and_space));
  const std::optional<std::string_view> scheme = leading_scheme(clean);
  if (!scheme) {
    if (has_base) return scheme_use::present;
    return starts_with_host(clean) ? scheme_use::missing : scheme_use::missing_with_host;
  }
  const std::string name = text::lowered(*scheme);
  // These two are not registered, but browsers run whatever follows them.
  if (name == "javascript" || name == "vbscript" ||
      std::ranges::binary_search(registered_schemes, name)) {
    return scheme_use::present;
  }
  std::string_view next = std::string_view{clean}.substr(scheme->size() + 1);
  next = next.substr(0, authority_end.find(next));
  if (!next.empty() && is_scp_syntax(clean)) return scheme_use::host_taken_for_it;
  if (next.find('@') != text::npos) return scheme_use::user_taken_for_it;
  return !next.empty() && text::digits.covers(next) ? scheme_use::host_taken_for_it
                                                    : scheme_use::present;
}

bool is_scp_syntax(std::string_view text) {
  const std::string_view authority = text.substr(0, authority_end.find(text));
  const std::size_t at_sign = authority.find('@');
  if (at_sign == text::npos ? !text.ends_with(".git") : authority.find(':') < at_sign) return false;
  const std::size_t colon = whatwg::find_port_colon(authority);
  if (colon == text::npos || authority.find('@', colon) != text::npos) return false;
  return colon + 1 == authority.size() || !text::digits.covers(authority.substr(colon + 1));
}

bool lacks_colon(std::string_view text) {
  const std::size_t slashes = text.substr(0, 8).find("//");
  return slashes != text::npos && is_special(type_of(text::lowered(text.substr(0, slashes))));
}

bool is_mistyped_scheme(std::string_view scheme) {
  // These are the scheme's own letters, and their neighbours on a keyboard.
  constexpr static text::byte_set near_letters{"htpsoryHTPSORY"};
  if (!near_letters.covers(scheme)) return false;
  const std::string name = text::lowered(scheme);
  // Another letter in front makes a real scheme, such as "shttp", or ends a word such as "%s".
  if (name.ends_with("http") || name.ends_with("https")) return name.starts_with("hhttp");
  return std::ranges::any_of(std::array<std::string_view, 2>{"http", "https"}, [&](auto meant) {
    return text::edit_distance(name, meant) == 1 || std::ranges::is_permutation(name, meant);
  });
}

bool is_connecting_scheme(std::string_view scheme) {
  return is_web_scheme(scheme) ||
         text::is_listed(scheme,
                         " amqp dict ftps git gopher gophers imap imaps ldap ldaps mongodb mqtt "
                         "mysql pop3 postgres postgresql redis rsync rtmp rtsp scp sftp smb smtp "
                         "socks4 socks5 ssh tcp telnet tftp udp ");
}

}  // namespace urlward
