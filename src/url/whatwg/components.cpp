#include "url/whatwg/components.hpp"

#include <charconv>

#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"
#include "text/utf8.hpp"

namespace urlward::whatwg {
namespace {

bool is_url_code_point(char32_t c) {
  if (c < 0xA0) return ascii_code_points.contains(static_cast<char>(c));
  const bool noncharacter = (c >= 0xFDD0 && c <= 0xFDEF) || (c & 0xFFFEU) == 0xFFFE;
  return !noncharacter;
}

void check_units(std::string_view written, text::diagnostics& report) {
  for (const text::character c : text::characters{written}) {
    if (is_url_code_point(c.value)) continue;
    if (!report.wants(errc::invalid_url_unit)) return;
    if (c.value != '%') {
      report.warn(errc::invalid_url_unit, c.bytes,
                  text::describe(c.value) + " should be percent-encoded");
    } else if (!text::has_escape_at(written, text::span_of(c.bytes, written).start)) {
      report.warn(errc::invalid_url_unit, c.bytes, "'%' is not followed by two hexadecimal digits");
    }
  }
}

}  // namespace

std::string_view drop_tabs_and_newlines(std::string_view input, text::diagnostics& report) {
  std::size_t at = tab_or_newline.find(input, text::find_c0_control(input));
  if (at == input.size()) return input;
  for (; at < input.size() && report.wants(errc::invalid_url_unit);
       at = tab_or_newline.find(input, at + 1)) {
    report.warn(errc::invalid_url_unit, input.substr(at, 1),
                text::describe_first(input.substr(at)) + " inside a URL is dropped");
  }
  return report.strip(input, tab_or_newline);
}

void append_units(std::string& out, std::string_view written, const text::byte_set& encoded,
                  text::diagnostics& report) {
  if (report.wants(errc::invalid_url_unit)) check_units(written, report);
  text::append_percent_encoded(out, written, encoded);
}

void append_query(std::string& out, std::string_view written, scheme_type type,
                  text::diagnostics& report) {
  append_units(out, written, is_special(type) ? special_query_set : query_set, report);
}

std::size_t find_port_colon(std::string_view host_and_port) {
  constexpr static text::byte_set colon_or_bracket{":[]"};
  bool in_brackets = false;
  for (std::size_t at = colon_or_bracket.find(host_and_port); at < host_and_port.size(); ++at) {
    const char c = host_and_port[at];
    if (c == ':' && !in_brackets) return at;
    if (c == '[' || c == ']') in_brackets = c == '[';
  }
  return text::npos;
}

std::optional<std::uint16_t> parse_port(std::string_view written, text::diagnostics& report) {
  // The messages quote nothing, because a bad port is often a misplaced password.
  if (!text::digits.covers(written)) {
    report.fail(errc::port_invalid, written, "the port is not a decimal number");
    return std::nullopt;
  }
  std::uint16_t port = 0;
  if (std::from_chars(written.data(), written.data() + written.size(), port).ec != std::errc{}) {
    report.fail(errc::port_out_of_range, written, "the port is above 65535");
    return std::nullopt;
  }
  return port;
}

}  // namespace urlward::whatwg
