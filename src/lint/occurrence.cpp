#include "lint/occurrence.hpp"

#include <span>

#include "url/scheme.hpp"

namespace urlward::lint {

using namespace text;

bool occurrence::names_a_record() const {
  constexpr std::string_view connecting =
      " amqp dict ftps git gopher gophers imap imaps ldap ldaps mongodb mqtt mysql pop3 postgres "
      "postgresql redis rsync rtmp rtsp scp sftp smb smtp socks4 socks5 ssh tcp telnet tftp udp ";
  return digits.covers(authority()) && !scheme().empty() && !is_web_scheme(scheme()) &&
         scheme().find('+') == npos && !is_listed(scheme(), connecting);
}

std::string occurrence::with_placeholders_filled() const {
  std::string filled = text;
  const std::size_t at_sign = head().rfind('@');
  for (const auto [start, end] : placeholders) {
    const bool is_port =
        end == authority_end && filled[start - 1] == ':' && (at_sign == npos || at_sign < end);
    // A name that is not ASCII may be the placeholder's default, or one of a shell's alternatives.
    const bool keeps_words =
        !is_port && start < authority_end && !is_ascii({&filled[start], end - start});
    for (char& c : std::span{filled}.subspan(start, end - start)) {
      if (!keeps_words || !(is_alphanumeric(c) || non_ascii.contains(c))) c = is_port ? '0' : '_';
    }
  }
  return filled;
}

bool overlaps_placeholder(const occurrence& url, byte_span span) {
  const auto next = std::ranges::upper_bound(url.placeholders, span.start, {}, &byte_span::end);
  return next != url.placeholders.end() && next->start < span.end;
}

}  // namespace urlward::lint
