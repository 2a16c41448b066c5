#include <urlward/display.hpp>

#include <algorithm>
#include <array>
#include <optional>

#include "text/secrets/access_token.hpp"
#include "text/split.hpp"

namespace urlward {
namespace {

constexpr text::byte_set any_slash{"/\\"};

// Browsers find an authority after these even without slashes.
constexpr auto special_schemes =
    std::to_array<std::string_view>({"file", "ftp", "http", "https", "ws", "wss"});
// Schemes that are often followed by an "@" with no password before it.
constexpr auto address_schemes =
    std::to_array<std::string_view>({"acct", "mailto", "news", "sip", "sips", "xmpp"});
constexpr auto content_schemes =
    std::to_array<std::string_view>({"data", "javascript", "vbscript"});

/// Where user information could start: after a scheme that is followed by a slash or is special,
/// or else at the very beginning, since "jo:pw@host" has a password rather than a scheme.
std::size_t find_authority(std::string_view text) {
  constexpr static text::byte_set scheme_end{":/\\?#@"};
  constexpr static text::byte_set skipped = any_slash | text::c0_controls_and_space;
  const std::size_t colon = scheme_end.find(text);
  if (!text.substr(colon).starts_with(':')) return skipped.skip(text);
  const std::size_t start = skipped.skip(text, colon + 1);
  std::string scheme = text::lowered(text.substr(0, colon));
  std::erase_if(scheme, [](char byte) { return text::c0_controls_and_space.contains(byte); });
  if (any_slash.any_in(text.substr(colon, start - colon)) ||
      std::ranges::count(special_schemes, scheme) != 0) {
    return start;
  }
  if (std::ranges::count(address_schemes, scheme) != 0) return start;
  if (std::ranges::count(content_schemes, scheme) != 0)
    return std::min(text.find("://"), text.size()) + 3;
  // What has a later "://", as "jdbc:mysql://jo:pw@host" does, is searched from there.
  const bool nested = text.substr(scheme_end.find(text, start)).starts_with("://");
  return nested ? start + text.substr(start).find("://") + 3 : 0;
}

constexpr text::byte_set typed_authority_end{"/?#\\"};

/// Returns whether the authority ends in a colon and something that cannot be a port.
bool has_false_port(std::string_view authority) {
  const std::string_view host = authority.substr(authority.rfind('@') + 1);
  const std::size_t colon = host.find(':', host.starts_with('[') ? host.find(']') : 0);
  if (colon == text::npos) return false;
  return colon + 1 == host.size() || !text::digits.covers(host.substr(colon + 1));
}

/// `rest` starts with an authority.
std::optional<std::string_view> find_password(std::string_view rest) {
  constexpr std::size_t longest_broken_password = 512;
  std::size_t end = typed_authority_end.find(rest);
  // A Windows user name has a backslash, as in "CORP\jo:pw@host".
  if (rest.substr(end).starts_with('\\') && rest.substr(0, end).find(':') == text::npos) {
    end = typed_authority_end.find(rest, end + 1);
  }
  // A password may have an unescaped slash, as in "jo:p/w@host".
  if (has_false_port(rest.substr(0, end))) {
    const std::size_t at_sign = rest.substr(end, longest_broken_password).find('@');
    if (at_sign != text::npos) end = typed_authority_end.find(rest, end + at_sign);
  }
  const std::size_t colon = rest.substr(0, end).find(':');
  const std::size_t at_sign = rest.substr(0, end).rfind('@');
  if (colon == text::npos || at_sign == text::npos || at_sign <= colon + 1) return std::nullopt;
  return rest.substr(colon + 1, at_sign - colon - 1);
}

/// Returns the user name of the authority at `start`, if that is an access token.
std::optional<std::string_view> find_token(std::string_view text, std::size_t start) {
  constexpr static text::byte_set user_end = typed_authority_end.with(":@");
  const std::string_view rest = text.substr(start);
  if (rest.substr(0, typed_authority_end.find(rest)).find('@') == text::npos) return std::nullopt;
  const std::string_view user = rest.substr(0, user_end.find(rest));
  std::size_t end = start;
  while (end > 0 && user_end.contains(text[end - 1])) --end;
  std::size_t scheme = end;
  while (scheme > 0 && text::is_letter(text[scheme - 1])) --scheme;
  if (!text::is_access_token(user, text.substr(scheme, end - scheme))) return std::nullopt;
  return user;
}

}  // namespace

std::vector<byte_span> find_passwords(std::string_view text) {
  std::vector<byte_span> found;
  for (std::size_t at = find_authority(text); at < text.size();) {
    if (const std::optional<std::string_view> token = find_token(text, at))
      found.push_back(text::span_of(*token, text));
    if (const std::optional<std::string_view> password = find_password(text.substr(at))) {
      found.push_back(text::span_of(*password, text));
      at = found.back().end;
    }
    at = std::min(text.find("://", at), text.size()) + 3;
  }
  return found;
}

}  // namespace urlward
