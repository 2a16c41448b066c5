#include <urlward/normalize.hpp>

#include <algorithm>

#include "text/percent.hpp"
#include "url/draft.hpp"
#include "url/parts.hpp"
#include "url/rfc3986/grammar.hpp"
#include "url/rfc3986/parse.hpp"
#include "url/scheme.hpp"
#include "url/whatwg/path.hpp"

namespace urlward {
namespace {

/// Whether a hexadecimal digit after `out` could complete an escape. Every whole escape in it has
/// two digits, so a "%" this near the end is a stray one.
bool ends_in_stray_percent(std::string_view out) {
  return out.ends_with('%') || (out.size() > 1 && out[out.size() - 2] == '%');
}

// Normalises escapes (RFC 3986, sections 6.2.2.1 and 6.2.2.2).
std::string normal_escapes(std::string_view written, bool lower_case = false) {
  std::string out;
  out.reserve(written.size());
  for (std::size_t at = 0; at < written.size(); ++at) {
    char byte = written[at];
    if (text::has_escape_at(written, at)) {
      byte = text::escaped_byte(written, at);
      at += 2;
      if (!rfc3986::unreserved.contains(byte) ||
          (text::hex_digits.contains(byte) && ends_in_stray_percent(out))) {
        text::append_hex(out += '%', byte);
        continue;
      }
    }
    out += lower_case ? text::to_lower(byte) : byte;
  }
  return out;
}

std::string normal_host(std::string_view host) {
  if (!host.starts_with('[')) return normal_escapes(host, true);
  // A zone names an interface, in which case matters.
  const std::size_t zone = std::min(host.find('%'), host.size());
  return text::lowered(host.substr(0, zone)).append(host.substr(zone));
}

// Drops an empty or default port (RFC 3986, section 6.2.3).
std::optional<std::string_view> normal_port(std::string_view port, scheme_type type) {
  if (port.empty()) return std::nullopt;
  port.remove_prefix(std::min(port.find_first_not_of('0'), port.size() - 1));
  const std::optional<std::uint16_t> usual = default_port(type);
  if (usual && port == std::to_string(*usual)) return std::nullopt;
  return port;
}

std::string normal_path(const url_view& target, std::string_view scheme) {
  const std::string_view written = target.path();
  // These schemes read the start of their path without decoding it, so its escapes must stay.
  if (!written.starts_with('/') && (scheme == "data" || scheme == "blob"))
    return std::string{written};
  std::string path = normal_escapes(written);
  if (target.standard() == standard::whatwg) {
    // "/%43:/" must not turn into a drive letter.
    const std::size_t end = std::min(path.find('/', 1), path.size());
    if (scheme == "file" && whatwg::is_drive_letter(std::string_view{path}.substr(1, end - 1))) {
      path.replace(0, end, written.substr(0, written.find('/', 1)));
    }
    return path;
  }
  if (path.empty() && target.host() && is_network(type_of(scheme))) return "/";
  // Only an absolute path loses its dot segments. In any other, it is not known what ".." would
  // remove.
  return path.starts_with('/') ? rfc3986::remove_dot_segments(path) : path;
}

url with_safe_changes(const url_view& target) {
  using owned_part = std::optional<std::string>;
  const auto normal = [](url_parts::part part) {
    return part ? owned_part{normal_escapes(*part)} : std::nullopt;
  };
  const std::string scheme = text::lowered(target.scheme().value_or(""));
  const owned_part username = normal(target.username());
  const owned_part password = normal(target.password());
  const std::string host = normal_host(target.host().value_or(""));
  const std::string path = normal_path(target, scheme);
  const owned_part query = normal(target.query());
  const owned_part fragment = normal(target.fragment());
  return *rebuild({.scheme = target.scheme() ? url_parts::part{scheme} : std::nullopt,
                   .username = username,
                   .password = password,
                   .host = target.host() ? url_parts::part{host} : std::nullopt,
                   .port = normal_port(target.port().value_or(""), type_of(scheme)),
                   .path = path,
                   .query = query,
                   .fragment = fragment},
                  target.standard());
}

bool has_normal_escapes(std::string_view text) {
  for (std::size_t at = text.find('%'); at != text::npos; at = text.find('%', at + 1)) {
    if (text::has_escape_at(text, at) &&
        (text::is_lower(text[at + 1]) || text::is_lower(text[at + 2]) ||
         rfc3986::unreserved.contains(text::escaped_byte(text, at))))
      return false;
  }
  return true;
}

bool has_root_dot(std::string_view host) {
  return host.size() > 1 && host.ends_with('.') && !host.ends_with("..");
}

url with_bare_host(const url_view& target) {
  url_parts parts = parts_of(target);
  parts.username = parts.password = std::nullopt;
  if (parts.host && has_root_dot(*parts.host)) parts.host->remove_suffix(1);
  return *rebuild(parts, target.standard());
}

}  // namespace

bool is_normal_already(const url_view& target, normal_level level) {
  if (level != normal_level::safe) return level == normal_level::standard;
  // The URL Standard's parser has done all the rest of the safe level for such a URL.
  return target.standard() == standard::whatwg && target.host_kind() != host_kind::opaque &&
         has_normal_escapes(target.href());
}

void url_draft::normalize(normal_level level) {
  if (!is_normal_already(view_, std::min(level, normal_level::safe)))
    take(with_safe_changes(view_));
  if (level != normal_level::key) return;
  if (view_.username() || has_root_dot(view_.host().value_or(""))) take(with_bare_host(view_));
  drop_fragment();
  if (!view_.query()) return;
  drop_pairs(pairs::tracking_test{view_});
  sort_pairs();
}

url normalize(const url_view& target, normal_level level) {
  if (is_normal_already(target, level)) return url{target};
  url_draft draft{target};
  draft.normalize(level);
  return url{draft.view()};
}

}  // namespace urlward
