#include "domain/names.hpp"
#include "ip/ranges.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

std::optional<std::string> describe(const host_view& host) {
  if (host.kind == host_kind::domain) {
    if (!domain::is_local_name(host.ascii)) return std::nullopt;
    return text::excerpt(host.ascii) + " is a local name";
  }
  const ip_address address = *parse_address(host.ascii);
  if (const auto purpose = ip::special_purpose(address))
    return text::concat(address.text(), " is ", *purpose);
  for (const ip_address& inner : ip::wrapped_in(address)) {
    if (const auto purpose = ip::special_purpose(inner))
      return text::concat(address.text(), " leads to ", inner.text(), ", ", *purpose);
  }
  return std::nullopt;
}

void check_private_address(const context& url, reporter& report) {
  const std::optional<host_view>& host = url.host();
  if (const std::optional<std::string> message = host ? describe(*host) : std::nullopt)
    report.add(url.written(url_part::host).value_or(url.text()), *message);
}

}  // namespace

constinit const rule private_address{
    {.name = "private-address",
     .severity = severity::note,
     .summary = "The host is not globally reachable.",
     .explanation =
         "Such a URL works only on one machine or network. Fetching it for a stranger opens that "
         "network to them, which is server-side request forgery (SSRF). The rule sees "
         "addresses, single labels and names under .localhost, .local, .internal and the like. "
         "It makes no DNS look-up, so use 'urlward check' as a guard.",
     .bad_example = "http://10.0.0.1/admin",
     .good_example = "https://example.com/admin"},
    check_private_address,
    url_class::ordinary,
    category::hygiene};

}  // namespace urlward::lint
