#include "output/records.hpp"

#include <array>

#include "output/diagnostic.hpp"

namespace urlward::cli {
namespace {

using maybe_text = std::optional<std::string_view>;

constexpr std::array all_parts{url_part::scheme, url_part::username, url_part::password,
                               url_part::host,   url_part::port,     url_part::path,
                               url_part::query,  url_part::fragment};

constexpr auto remedies = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"private-address", "--allow-net, --allow-private-host and --allow-endpoint"},
    {"port-not-allowed", "--allow-port and --allow-endpoint"},
    {"scheme-not-allowed", "--allow-scheme"},
    {"credentials", "--allow-credentials"},
    {"downgrade", "--allow-downgrade"},
    {"lookalike-host", "--allow-lookalike-host"},
    {"mixed-script", "--allow-lookalike-host"},
});

}  // namespace

std::vector<shown_part> shown_parts(const url_view& url, const std::vector<byte_span>& secrets) {
  std::vector<shown_part> parts;
  for (const url_part each : all_parts) {
    parts.push_back({name(each), std::nullopt});
    if (const maybe_text value = url.get(each))
      parts.back().value =
          value->empty() ? "(empty)" : printable(mask_spans(url.href(), *value, secrets));
  }
  return parts;
}

void write_url_fields(json_writer& record, const std::optional<url_view>& url) {
  const std::string_view href = url ? url->href() : "";
  record.url("url", url ? maybe_text{href} : std::nullopt);
  // With constant names, the compiler can copy each key in one step.
  record.text("scheme", url ? url->scheme() : std::nullopt);
  record.url_piece("username", href, url ? url->username() : std::nullopt);
  record.url_piece("password", href, url ? url->password() : std::nullopt);
  record.text("host", url ? url->host() : std::nullopt);
  record.text("port", url ? url->port() : std::nullopt);
  record.url_piece("path", href, url ? maybe_text{url->path()} : std::nullopt);
  record.url_piece("query", href, url ? url->query() : std::nullopt);
  record.url_piece("fragment", href, url ? url->fragment() : std::nullopt);
  const std::optional<host_kind> kind = url ? url->host_kind() : std::nullopt;
  record.text("host_kind", kind ? maybe_text{name(*kind)} : std::nullopt);
}

void write_lint_fields(json_writer& record, const std::optional<url_view>& url,
                       const std::vector<finding>& findings, const limits& bounds,
                       bool is_scheme_assumed) {
  const bool is_whole = url && !is_scheme_assumed;
  record.url("url", is_whole ? maybe_text{url->href()} : std::nullopt);
  record.text("scheme", is_whole ? url->scheme() : std::nullopt);
  record.text("host", url ? url->host() : std::nullopt);
  record.text("port", url ? url->port() : std::nullopt);
  write_target(record, wrappers_of(url, bounds));
  write_findings(record, findings);
}

detail::wrapper_chain wrappers_of(const std::optional<url_view>& url, const limits& bounds) {
  return url ? detail::follow_wrappers(*url, {.limits = bounds}) : detail::wrapper_chain{};
}

void write_target(json_writer& record, const detail::wrapper_chain& chain) {
  record.url("target", chain.target ? maybe_text{chain.target->href()} : std::nullopt);
}

void write_errors(json_writer& record, const std::vector<finding>& problems) {
  record.objects("errors", problems, [&](const finding& failure) {
    record.text("code", failure.rule);
    record.text("message", failure.message);
    record.span(failure.span);
    record.boolean("fatal", failure.severity == severity::error);
  });
}

void write_findings(json_writer& record, const std::vector<finding>& findings) {
  record.objects("findings", findings, [&](const finding& found) {
    record.text("rule", found.rule);
    record.text("severity", name(found.severity));
    record.text("message", found.message);
    record.span(found.span);
    record.object_or_null("fix", found.fix.has_value(), [&] {
      record.url("url", found.fix->url);
      record.boolean("safe", found.fix->safe);
    });
  });
}

void write_grounds(json_writer& record, const verdict& found, bool with_spans) {
  record.text("host", found.host ? std::optional{found.host->ascii()} : std::nullopt);
  record.text("port", found.port ? std::optional{std::to_string(*found.port)} : std::nullopt);
  record.boolean("resolved", found.resolved);
  std::vector<std::string> addresses;
  addresses.reserve(found.addresses.size());
  for (const ip_address& each : found.addresses) addresses.push_back(each.text());
  record.texts("addresses", addresses);
  const auto write_reason = [&](const finding& reason) {
    record.text("rule", reason.rule);
    record.text("message", reason.message);
    if (with_spans) record.span(reason.span);
  };
  record.objects("reasons", found.reasons, write_reason);
  record.objects("waived", found.waived, write_reason);
  const std::optional<ip_address> refused = found.refused_address;
  record.text("refused_address", refused ? std::optional{refused->text()} : std::nullopt);
}

std::string remedy_for(const finding& reason) {
  for (const auto& [rule, flags] : remedies) {
    // The fetcher's and the proxy's own reasons have no place in the text, and no flag lifts them.
    if (reason.rule == rule && reason.span != byte_span{}) return concat(" (see ", flags, ")");
  }
  return "";
}

void write_refusal(output& out, const entry& item, const verdict& found) {
  std::vector<finding> reasons = found.reasons;
  for (finding& reason : reasons) reason.message += remedy_for(reason);
  write_headlines(out, item, reasons);
}

void write_waived(output& out, const entry& item, const verdict& found) {
  if (found.waived.empty()) return;
  std::vector<finding> waived = found.waived;
  for (finding& each : waived) each.message += " (report only)";
  write_headlines(out, item, waived);
}

}  // namespace urlward::cli
