// A function for each component of a URL, shared by the parser and the setters. Each takes the
// component as written, without delimiters, and appends its serialisation.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <urlward/url.hpp>

#include "text/diagnostics.hpp"
#include "url/scheme.hpp"

namespace urlward::whatwg {

/// These are the URL code points in ASCII. Any other byte but an escape is a validation error.
inline constexpr text::byte_set ascii_code_points = text::alphanumerics.with("!$&'()*+,-./:;=?@_~");

// https://url.spec.whatwg.org/#percent-encode-set
inline constexpr text::byte_set c0_control_set = ~text::printable_ascii;
inline constexpr text::byte_set fragment_set = c0_control_set.with(" \"<>`");
inline constexpr text::byte_set query_set = c0_control_set.with(" \"#<>");
inline constexpr text::byte_set special_query_set = query_set.with("'");
inline constexpr text::byte_set path_set = query_set.with("?^`{}");
inline constexpr text::byte_set userinfo_set = path_set.with("/:;=@[\\]|");

inline constexpr text::byte_set tab_or_newline{"\t\n\r"};
inline constexpr text::byte_set any_slash{"/\\"};
inline constexpr text::byte_set forward_slash{"/"};

/// In a special URL a backslash counts as a slash.
constexpr const text::byte_set& slashes_of(scheme_type type) {
  return is_special(type) ? any_slash : forward_slash;
}

inline bool has_opaque_path(const url_view& url) {
  return !url.host() && !url.path().starts_with('/');
}

/// The standard ignores tabs and newlines wherever they stand.
std::string_view drop_tabs_and_newlines(std::string_view input, text::diagnostics& report);

/// Use this where no error has to be located afterwards.
inline std::string without_tabs_and_newlines(std::string_view text) {
  std::string kept{text};
  std::erase_if(kept, [](char byte) { return tab_or_newline.contains(byte); });
  return kept;
}

/// Percent-encodes, and reports what is no URL unit.
void append_units(std::string& out, std::string_view written, const text::byte_set& encoded,
                  text::diagnostics& report);

void append_query(std::string& out, std::string_view written, scheme_type type,
                  text::diagnostics& report);

/// Where the host ends in "host:port": at the first colon outside brackets.
std::size_t find_port_colon(std::string_view host_and_port);

/// `written` is not empty.
std::optional<std::uint16_t> parse_port(std::string_view written, text::diagnostics& report);

/// Reports the slash at the front of `written` if it is a backslash.
inline void check_slash(std::string_view written, text::diagnostics& report) {
  if (report.wants(errc::invalid_reverse_solidus) && written.starts_with('\\')) {
    report.warn(errc::invalid_reverse_solidus, written.substr(0, 1),
                "a backslash stands for a slash");
  }
}

}  // namespace urlward::whatwg
