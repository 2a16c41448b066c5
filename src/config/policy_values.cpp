#include "config/policy_values.hpp"

#include "policy/lists/url_prefix.hpp"
#include "text/describe.hpp"
#include "text/number.hpp"
#include "text/regex.hpp"
#include "text/split.hpp"

namespace urlward::settings {
namespace {

/// An empty list would allow everything, which its author hardly meant.
void require_an_item(const value& list, std::string_view what) {
  if (!list.list().empty()) return;
  list.refuse(text::concat("an empty list would allow every ", what, "; name one, or ",
                           list.from == value::source::file ? "remove the key" : "leave it unset"));
}

result<endpoint> parse_endpoint(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const std::string_view host = text.substr(0, colon);
  const std::optional<std::uint16_t> port = text::parse_port(text.substr(colon + 1));
  const result<host_pattern> pattern = parse_host_pattern(host);
  // Without brackets, the end of an IPv6 address could pass for the port.
  if (colon == text::npos || !port || !pattern || text::is_one_of(pattern->text().front(), "*.") ||
      (host.find(':') != text::npos && !host.starts_with('['))) {
    return error{errc::invalid_pattern,
                 {},
                 text::quote(text) + " is no endpoint like db.example:8080 or [fd00::7]:8080"};
  }
  return endpoint{*pattern, *port};
}

/// The policy parses them again, but could not name the file and the line of a bad one.
void append_prefixes(std::vector<std::string>& to, const value& list, list_role role) {
  std::vector<url_prefix> checked;
  append(checked, list, [role](std::string_view text) { return parse_url_prefix(text, role); });
  list.append_texts_to(to);
}

}  // namespace

void add_ports(resolved& to, const value& list) {
  for (const value& item : list.list()) {
    const std::string& written = item.type == value::kind::number ? item.content : item.text();
    std::string_view low = written;
    const std::string_view high = text::cut_after(low, '-').value_or(written);
    const std::optional<std::uint16_t> first = text::parse_port(low);
    const std::optional<std::uint16_t> last = text::parse_port(high);
    if (!first || !last || *first > *last) {
      item.refuse("'" + text::masked(written) + "' is no port from 1 to 65535" +
                  (written.find('-', 1) == text::npos ? "" : ", and no range like 8000-8999"));
    }
    to.policy.allow_port_ranges.push_back({*first, *last});
  }
}

void add_schemes(resolved& to, const value& list) {
  for (const value& item : list.list())
    to.policy.allow_schemes.push_back(item.checked_text(require_scheme_name));
}

void add_endpoints(resolved& to, const value& list) {
  append(to.policy.allow_endpoints, list, parse_endpoint);
}

void add_only_hosts(resolved& to, const value& list) {
  if (list.from == value::source::file) require_an_item(list, "host");
  append(to.policy.only_hosts ? *to.policy.only_hosts : to.policy.only_hosts.emplace(), list,
         parse_host_pattern);
}

void add_only_lists(resolved& to, const value& list) {
  require_an_item(list, "host");
  list.append_texts_to(to.policy.only_lists);
}

void add_only_urls(resolved& to, const value& list) {
  require_an_item(list, "URL");
  append_prefixes(to.policy.only_urls, list, list_role::allow);
}

void add_denied_urls(resolved& to, const value& list) {
  append_prefixes(to.policy.deny_urls, list, list_role::deny);
}

void add_denied_regexes(resolved& to, const value& list) {
  for (const value& item : list.list())
    to.policy.deny_regexes.push_back(item.checked_text(text::require_regex));
}

}  // namespace urlward::settings
