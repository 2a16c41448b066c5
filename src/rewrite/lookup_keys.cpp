#include "rewrite/lookup_keys.hpp"

#include <vector>

#include <urlward/host.hpp>

#include "domain/names.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/swar.hpp"

namespace urlward::rewrite {

std::string escaped_once(std::string_view part) {
  const auto needs_work = [](auto bytes) {
    return (bytes <= ' ') | (bytes > '~') | (bytes == '#') | (bytes == '%');
  };
  if (!text::passes_anywhere(part, needs_work)) return std::string{part};
  // Decoding at the end of the result takes one pass, however deeply escapes are nested.
  std::string bytes;
  for (const char byte : part) {
    bytes += byte;
    while (bytes.size() >= 3 && text::has_escape_at(bytes, bytes.size() - 3))
      bytes.replace(bytes.size() - 3, 3, 1, text::escaped_byte(bytes, bytes.size() - 3));
  }
  constexpr static text::byte_set encoded = ~text::printable_ascii.without(" #%");
  return text::percent_encode(bytes, encoded);
}

std::string_view plain_host(const url_view& target, std::string& storage) {
  // The URL Standard's parser has mapped a domain already.
  const std::string_view written = target.host().value_or("");
  if (target.host_kind() == host_kind::domain && !domain::has_empty_label(written) &&
      text::dns_bytes.covers(written))
    return written;
  std::string joined;
  for (const std::string_view label : text::split{target.host().value_or(""), '.'}) {
    if (!label.empty()) joined.append(joined.empty() ? "" : ".") += label;
  }
  // Without its empty labels a name may have become an address, as "1..2.3.4" does.
  const result<mapped_host> mapped = parse_host(joined);
  return storage = mapped ? std::string{mapped->ascii()} : escaped_once(text::lowered(joined));
}

std::string plain_path(std::string path, bool keeps_excess) {
  const auto starts_odd_segment = [](auto first, auto second) {
    return (first == '/') & ((second == '/') | (second == '.'));
  };
  if (path.starts_with('/') && !text::passes_anywhere<2>(path, starts_odd_segment)) return path;
  std::vector<std::string_view> segments;
  std::string_view last;
  for (const std::string_view each :
       text::split{std::string_view{path}.substr(path.starts_with('/') ? 1 : 0), '/'}) {
    last = each;
    if (each == ".." && !segments.empty()) {
      segments.pop_back();
    } else if (each != "." && (each != ".." || keeps_excess)) {
      segments.push_back(each);
    }
  }
  std::string plain;
  for (const std::string_view each : segments) {
    if (!each.empty()) (plain += '/') += each;
  }
  if (plain.empty() || last.empty() || last == "." || last == "..") plain += '/';
  return plain;
}

}  // namespace urlward::rewrite
