#include "scan/findings.hpp"

#include <span>

#include "scan/ascii.hpp"
#include "unicode.hpp"

namespace urlward::cli {
namespace {

bool is_high(char byte) { return static_cast<unsigned char>(byte) >= 0x80; }

bool overlaps(byte_span span, const std::vector<byte_span>& placeholders) {
  const auto next = std::ranges::upper_bound(placeholders, span.start, {}, &byte_span::end);
  return next != placeholders.end() && next->start < span.end;
}

/// With something harmless of the same size in each gap, so that the rest can still be judged.
std::string filled(const found_url& url) {
  std::string text = url.text;
  const std::size_t at_sign = text.substr(0, url.authority_end).rfind('@');
  for (const auto [start, end] : url.placeholders) {
    const bool is_port =
        end == url.authority_end && text[start - 1] == ':' && (at_sign == nowhere || at_sign < end);
    // A name that is not ASCII may be the gap's default, or one of a shell's alternatives.
    const auto gap = std::span{text}.subspan(start, end - start);
    const bool keeps_words =
        !is_port && start < url.authority_end && std::ranges::any_of(gap, is_high);
    for (char& c : gap) {
      if (!keeps_words || !(is_alphanumeric(c) || is_high(c))) c = is_port ? '0' : '_';
    }
  }
  return text;
}

/// In a regular expression every dot has a backslash, while a trick needs a whole name before one.
bool is_expression(std::string_view authority) {
  for (std::size_t at = 0; at < authority.size(); ++at) {
    if (authority[at] == '\\') continue;
    if (authority[at] == '@' || (authority[at] == '.') != (byte_at(authority, at - 1) == '\\'))
      return false;
  }
  return authority.find('\\') != nowhere;
}

/// As in "rdar://4685553", where no client takes the number for an address.
bool is_record_number(std::string_view scheme, std::string_view host) {
  constexpr std::string_view connecting =
      " amqp dict ftps git gopher gophers imap imaps ldap ldaps mongodb mqtt mysql pop3 postgres "
      "postgresql redis rsync rtmp rtsp scp sftp smb smtp socks4 socks5 ssh tcp telnet tftp udp ";
  return std::ranges::all_of(host, is_digit<char>) && !scheme.empty() && !is_web_scheme(scheme) &&
         scheme.find('+') == nowhere && !is_listed(scheme, connecting);
}

bool is_false_alarm(const finding& found, const found_url& url) {
  const std::string_view rule = found.rule;
  const std::string_view start = std::string_view{url.text}.substr(0, url.authority_end);
  const std::string_view scheme = start.substr(0, start.find_first_of(":/\\"));
  const std::string_view authority = start.substr(start.rfind('/') + 1);
  // Only "//host" is found without a scheme, and a page has a base.
  if (rule == "missing-scheme") return true;
  if (rule == "hsts-downgrade") return url.is_identifier;
  // Connection strings and the like have grammars of their own.
  if (rule == "invalid-url") return is_template(url) || !(scheme.empty() || is_web_scheme(scheme));
  if (rule == "ambiguous-host" && (is_expression(authority) || start.starts_with("file://.")))
    return true;
  if (rule == "ambiguous-host" || rule == "disguised-ip")
    return is_record_number(scheme, authority);
  // These belong to a pattern such as "https://.+", or to the markup around the URL.
  if (rule == "invalid-dns-name" && found.span.end == found.span.start + 1 &&
      is_one_of(byte_at(url.text, found.span.start), "+*$(){}`'\""))
    return true;
  if (rule == "credentials" && is_listed(authority.substr(0, authority.rfind('@')),
                                         " user:pass user:password username:password "))
    return true;
  if (rule == "misleading-link") {
    // The site is known if two whole labels follow the last gap.
    const byte_span host = found.span;
    const std::size_t last_dot = start.rfind('.', host.end - 2);
    const std::size_t site = last_dot == nowhere ? nowhere : start.rfind('.', last_dot - 1);
    return overlaps(
        {site == nowhere || site < host.start ? host.start : static_cast<std::uint32_t>(site),
         host.end},
        url.placeholders);
  }
  return overlaps(found.span, url.placeholders) &&
         is_listed(rule,
                   " credentials typosquat embedded-domain invalid-dns-name misleading-link "
                   "private-address ");
}

}  // namespace

bool is_template(const found_url& url) {
  return !url.placeholders.empty() && url.placeholders.front().start < url.authority_end;
}

std::vector<finding> lint_found(const linter& checker, const found_url& url) {
  const std::string with_gaps_filled = url.placeholders.empty() ? "" : filled(url);
  const std::string_view text = url.placeholders.empty() ? url.text : with_gaps_filled;
  // Of the texts that refer to one target, the first that misleads is the one to report.
  std::string_view shown = url.link_texts.empty() ? std::string_view{} : url.link_texts.back();
  for (std::size_t i = 0; i + 1 < url.link_texts.size(); ++i) {
    const std::vector<finding> found =
        checker.lint_link(text.substr(0, character_start(text, 2048)), url.link_texts[i]);
    if (std::ranges::count(found, "misleading-link", &finding::rule) == 0) continue;
    shown = url.link_texts[i];
    break;
  }
  std::vector<finding> findings = checker.lint_link(text, shown);
  std::erase_if(findings, [&](const finding& each) { return is_false_alarm(each, url); });
  return findings;
}

}  // namespace urlward::cli
