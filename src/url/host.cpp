#include "url/host.hpp"

#include "idna/profiles.hpp"
#include "ip/ipv4.hpp"
#include "ip/ipv6.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "url/input.hpp"
#include "url/whatwg/components.hpp"

namespace urlward {
namespace {

std::optional<host_kind> append_bracketed(std::string& out, std::string_view written,
                                          text::diagnostics& report) {
  if (!written.ends_with(']')) {
    report.fail(errc::ipv6_unclosed, written, "the host starts with '[' but does not end with ']'");
    return std::nullopt;
  }
  const auto address = ip::parse_ipv6(written.substr(1, written.size() - 2), report);
  if (!address) return std::nullopt;
  out += '[';
  ip::append_ipv6(out, *address);
  out += ']';
  return host_kind::ipv6;
}

/// The standard's domain parser, with errors placed in the host as it was written.
[[gnu::noinline]] bool append_domain(std::string& out, std::string_view written,
                                     const parse_options& options, text::diagnostics& report) {
  std::string decoded;
  std::string_view domain = written;
  if (const std::size_t escape = text::find_escape(written); escape != text::npos) {
    report.warn(errc::domain_percent_encoded, written.substr(escape, 3),
                "the host has a percent escape");
    domain = decoded = text::percent_decode(written);
  }
  const auto as_written = [&](std::string_view place) {
    return text::before_decoding(written, text::span_of(place, domain));
  };
  const std::size_t start = out.size();
  if (auto fault = idna::append_ascii(out, domain, options.idna, options.limits)) {
    return report.fail(fault->code, as_written(fault->place), std::move(fault->message));
  }
  if (report.wants(errc::domain_to_ascii) && options.idna == idna_profile::uts46) {
    if (const auto fault = idna::find_strict_fault(domain, std::string_view{out}.substr(start))) {
      report.warn(fault->code, as_written(fault->place), fault->message);
    }
  }
  return true;
}

}  // namespace

std::optional<host_kind> append_host(std::string& out, std::string_view written,
                                     const parse_options& options, text::diagnostics& report) {
  if (written.starts_with('[')) return append_bracketed(out, written, report);
  const std::size_t start = out.size();
  const bool stays = options.idna == idna_profile::uts46 && !report.wants(errc::domain_to_ascii) &&
                     text::dns_bytes.covers(written);
  if (stays) {
    out += written;
  } else if (!append_domain(out, written, options, report)) {
    return std::nullopt;
  }
  const std::string_view ascii = stays ? written : std::string_view{out}.substr(start);
  if (!ip::ends_in_number(ascii)) return host_kind::domain;
  if (stays && ip::parse_dotted_quad(written)) return host_kind::ipv4;

  // Errors can point at single parts only while mapping has moved nothing.
  report.blame(written);
  const auto address =
      ip::parse_ipv4(text::equals_ignoring_case(written, ascii) ? written : ascii, report);
  if (!address) return std::nullopt;
  out.resize(start);
  ip::append_ipv4(out, *address);
  return host_kind::ipv4;
}

std::optional<host_kind> append_bare_host(std::string& out, std::string_view written,
                                          const parse_options& options, text::diagnostics& report) {
  if (!check_utf8(written, report)) return std::nullopt;
  if (!written.empty()) return append_host(out, written, options, report);
  report.fail(errc::host_missing, written, "the host is missing");
  return std::nullopt;
}

std::optional<host_kind> append_opaque_host(std::string& out, std::string_view written,
                                            text::diagnostics& report) {
  if (written.starts_with('[')) return append_bracketed(out, written, report);
  if (const std::size_t at = idna::forbidden_in_host.find(written); at < written.size()) {
    report.fail(errc::host_invalid_code_point, written.substr(at, 1),
                text::concat("a host cannot hold ", text::describe_first(written.substr(at))));
    return std::nullopt;
  }
  whatwg::append_units(out, written, whatwg::c0_control_set, report);
  return written.empty() ? host_kind::empty : host_kind::opaque;
}

}  // namespace urlward
