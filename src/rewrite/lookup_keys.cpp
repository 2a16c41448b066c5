#include "rewrite/lookup_keys.hpp"

#include <vector>

#include <urlward/host.hpp>

#include "text/percent.hpp"
#include "text/split.hpp"

namespace urlward::rewrite {

std::string escaped_once(std::string_view part) {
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

std::string plain_host(const url_view& target) {
  std::string joined;
  for (const std::string_view label : text::split{target.host().value_or(""), '.'}) {
    if (!label.empty()) joined.append(joined.empty() ? "" : ".") += label;
  }
  // Without its empty labels a name may have become an address, as "1..2.3.4" does.
  const result<mapped_host> mapped = parse_host(joined);
  return mapped ? std::string{mapped->ascii()} : escaped_once(text::lowered(joined));
}

std::string plain_path(std::string_view path, bool keeps_excess) {
  std::vector<std::string_view> segments;
  std::string_view last;
  for (const std::string_view each : text::split{path.substr(path.starts_with('/') ? 1 : 0), '/'}) {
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
