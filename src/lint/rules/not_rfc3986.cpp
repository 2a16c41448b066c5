#include "lint/rule.hpp"
#include "text/percent.hpp"
#include "url/rfc3986/grammar.hpp"
#include "url/rfc3986/parse.hpp"
#include "url/whatwg/components.hpp"

namespace urlward::lint {
namespace {

struct spelling_edits {
  /// The safe edits are those that browsers make before they send the URL. They leave the others to
  /// the server.
  std::vector<text_edit> safe;
  std::vector<text_edit> unsafe;
};

void escape_part(const context& url, url_part part, const text::byte_set& browsers_escape,
                 spelling_edits& edits) {
  const std::string_view written = url.written(part).value_or("");
  for (std::size_t at = 0; (at = rfc3986::query_bytes.skip(written, at)) < written.size(); ++at) {
    if (text::has_escape_at(written, at)) continue;
    std::vector<text_edit>& list =
        browsers_escape.contains(written[at]) ? edits.safe : edits.unsafe;
    const byte_span span = text::span_of(written.substr(at, 1), url.text());
    if (list.empty() || list.back().span.end != span.start) list.push_back({span, ""});
    list.back().span.end = span.end;
    text::append_hex(list.back().replacement += '%', written[at]);
  }
}

void offer_fix(const context& url, reporter& report) {
  const std::optional<url_view>& reading = url.url();
  const std::string_view text = url.text();
  // Clients disagree on a backslash, and only some trim spaces.
  if (!reading || whatwg::has_opaque_path(*reading) || text.find('\\') != text::npos ||
      text.starts_with(' ') || text.ends_with(' '))
    return;
  spelling_edits edits;
  const std::string_view host = url.written(url_part::host).value_or("");
  if (!text::is_ascii(host) && url.is_special())
    edits.safe.push_back({text::span_of(host, text), std::string{url.domain_name()}});
  escape_part(url, url_part::path, whatwg::path_set, edits);
  escape_part(url, url_part::query, whatwg::query_set, edits);
  escape_part(url, url_part::fragment, whatwg::fragment_set, edits);
  if (!edits.safe.empty()) {
    report.offer(std::move(edits.safe), true);
  } else if (!edits.unsafe.empty()) {
    report.offer(std::move(edits.unsafe), false);
  }
}

void check_not_rfc3986(const context& url, reporter& report) {
  if (url.is_bare_host()) return;
  // A missing scheme is left to the rule `missing-scheme`.
  const std::string_view prefix = url.assumes_https() && !url.text().starts_with("//") ? "//" : "";
  const std::string prefixed = prefix.empty() ? "" : text::concat(prefix, url.text());
  const result<detail::layout> parsed =
      rfc3986::parse(prefix.empty() ? url.text() : prefixed, {.reference = true});
  if (parsed) return;
  const auto shift = static_cast<std::uint32_t>(prefix.size());
  const error& failure = parsed.error();
  report.add(byte_span{failure.span.start - shift, failure.span.end - shift},
             "RFC 3986 " + failure.message);
  offer_fix(url, report);
}

}  // namespace

constinit const rule not_rfc3986{
    {.name = "not-rfc3986",
     .severity = severity::note,
     .summary = "RFC 3986 does not admit it.",
     .explanation = "Browsers accept much that RFC 3986 does not, such as brackets in a query, a "
                    "lone '%' and any character outside ASCII. Strict libraries refuse these. "
                    "Writing the host in Punycode, and escaping what browsers escape too, are safe "
                    "fixes. Escaping the rest is unsafe, since a server may see the difference.",
     .bad_example = "https://example.com/?ids[]=1",
     .good_example = "https://example.com/?ids%5B%5D=1"},
    check_not_rfc3986,
    url_class::ordinary,
    category::hygiene};

}  // namespace urlward::lint
