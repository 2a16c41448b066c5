#include <algorithm>
#include <array>

#include "domain/hsts/hsts.hpp"
#include "domain/names.hpp"
#include "lint/rule.hpp"
#include "text/describe.hpp"

namespace urlward::lint {
namespace {

constexpr auto namespace_starts = std::to_array<std::string_view>({
#include "xml_namespaces.inc"
});

bool names_namespaces(std::string_view word) {
  return word == "ns" || word == "xmlns" || word == "schemas" || word == "namespace" ||
         word == "namespaces" || word == "DTD";
}

bool is_xml_namespace(const url_view& url, const context& written) {
  if (url.scheme() != "http" || url.query() || url.port() || url.username()) return false;
  const std::string_view rest = url.href().substr(std::string_view{"http://"}.size());
  if (std::ranges::any_of(namespace_starts,
                          [&](std::string_view start) { return rest.starts_with(start); }))
    return true;
  // Further on in a path, these words are as likely to be part of a link.
  std::string_view path = url.path();
  for (int i = 0; i < 2 && !path.empty(); ++i) {
    path.remove_prefix(1);
    const std::string_view segment = path.substr(0, path.find_first_of("/#"));
    if (names_namespaces(segment)) return true;
    path.remove_prefix(segment.size());
  }
  // A site that is itself called "ns" or "schemas" is a site like any other.
  const std::string_view name = written.domain_name();
  return names_namespaces(domain::first_label(name)) &&
         written.site_of(name).value_or(name) != name;
}

void check_hsts_downgrade(const context& url, reporter& report) {
  const std::optional<url_view>& reading = url.url();
  const std::string_view scheme = reading ? reading->scheme().value_or("") : "";
  if (!reading || (scheme != "http" && scheme != "ws")) return;
  const std::string_view name = url.domain_name();
  if (!domain::needs_tls(name, url.data().lists, url.data().hsts.get()) ||
      is_xml_namespace(*reading, url))
    return;
  report.add(
      url.written(url_part::scheme).value_or(url.text()),
      text::concat(text::excerpt(name),
                   " has HSTS, but most tools would contact it in clear; write '", scheme, "s:'"));
  const std::optional<std::string_view> written = url.written(url_part::scheme);
  if (!written) return;
  std::vector<text_edit> edits{{text::span_of(*written, url.text()), text::concat(scheme, "s")}};
  if (const auto port = url.written(url_part::port); port && !reading->port()) {
    const byte_span digits = text::span_of(*port, url.text());
    edits.push_back({{digits.start - 1, digits.end}, ""});
  }
  report.offer(std::move(edits), false);
}

}  // namespace

constinit const rule hsts_downgrade{
    {.name = "hsts-downgrade",
     .severity = severity::warning,
     .summary = "An http: or ws: URL names a host that requires TLS by HSTS.",
     .explanation =
         "Browsers upgrade such a URL before they connect, since the host is on the "
         "preload list or has sent an HSTS header. Most other clients send the first "
         "request in clear. Single labels such as 'http://app:8080' and XML namespaces"
         " are left alone. The fix is unsafe, since an http: URL is often an identifier. "
         "In 'urlward scan' the finding is only a note unless a tool would fetch the URL.",
     .bad_example = "http://github.com/",
     .good_example = "https://github.com/"},
    check_hsts_downgrade,
    url_class::ordinary,
    category::hygiene};

}  // namespace urlward::lint
