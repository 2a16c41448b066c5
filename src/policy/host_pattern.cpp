#include <urlward/policy.hpp>

#include "domain/names.hpp"
#include "ip/ipv4.hpp"
#include "text/describe.hpp"
#include "text/split.hpp"

namespace urlward {

result<host_pattern> parse_host_pattern(std::string_view text) {
  const error invalid{
      errc::invalid_pattern, text::span_of(text, text),
      text::quote(text) + " is no pattern like example.com, *.example.com or .example.com"};
  host_pattern pattern;
  if (const result<ip_address> address = parse_address(text)) {
    pattern.name_ = address->text();
    return pattern;
  }
  // The whole pattern is mapped, since its dots and its star have Unicode spellings too.
  const result<mapped_host> host = parse_host(text);
  if (!host || host->kind() != host_kind::domain) return invalid;
  std::string_view name = domain::without_trailing_dots(host->ascii());
  pattern.itself_ = !name.starts_with("*.");
  pattern.subdomains_ = !pattern.itself_ || name.starts_with('.');
  if (pattern.subdomains_) name = domain::parent_of(name);
  // Without its dots, "1.2.." would be an address.
  if (!domain::is_dns_name(name) || ip::ends_in_number(name)) return invalid;
  pattern.name_ = name;
  return pattern;
}

bool host_pattern::matches(const mapped_host& host) const {
  if (host.kind() != host_kind::domain) return parse_address(host.ascii())->text() == name_;
  const std::string_view name = domain::without_trailing_dots(host.ascii());
  return name == name_ ? itself_ : subdomains_ && domain::is_within(name, name_);
}

std::string host_pattern::text() const {
  return text::concat(itself_ ? "" : "*", subdomains_ ? "." : "", name_);
}

}  // namespace urlward
