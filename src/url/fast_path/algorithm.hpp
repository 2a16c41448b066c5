// The fast path, written once over a kernel. A kernel has one primitive:
//
//     template <standard> static window classify(const char* bytes, std::size_t size);
//
// It sorts 8 to 64 bytes into four classes, a bit for each byte, and reads no others. The host then
// ends at the first byte that is no host byte, and in the rest only the few marked bytes need a
// look: "?", "#", what the standard might encode or refuse, and what might start a dot segment.
#pragma once

#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "ip/ipv4.hpp"
#include "text/percent.hpp"
#include "url/fast_path/fast_path.hpp"
#include "url/rfc3986/grammar.hpp"
#include "url/scheme.hpp"
#include "url/whatwg/components.hpp"
#include "url/whatwg/path.hpp"

// The algorithm must become part of the kernel's entry point to be compiled for its instructions.
#define URLWARD_INLINE [[gnu::always_inline]] inline

namespace urlward::fast_path {

inline constexpr std::uint32_t window_size = 64;

/// Bits past the last byte are clear.
struct window {
  std::uint64_t not_host = 0;
  std::uint64_t marked = 0;
  std::uint64_t slash = 0;
  std::uint64_t dot_or_percent = 0;
};

template <class Combine>
URLWARD_INLINE window combine(const window& a, const window& b, Combine both) {
  return {both(a.not_host, b.not_host), both(a.marked, b.marked), both(a.slash, b.slash),
          both(a.dot_or_percent, b.dot_or_percent)};
}

inline constexpr text::byte_set dot_or_percent_bytes{".%"};

/// The bytes that stay as they are in a path, a query and a fragment alike, and end none of them.
template <standard Standard>
inline constexpr text::byte_set unmarked_bytes =
    Standard == standard::rfc3986  // NOLINT(*-c-style-cast): a false alarm on the parameter
        ? rfc3986::path_bytes
        : ~(whatwg::path_set | whatwg::special_query_set | whatwg::fragment_set).with("\\");

/// For each byte, its four classes as bits, in the order of `window`'s members.
template <standard Standard>
inline constexpr std::array<std::uint8_t, 256> class_table = [] {
  std::array<std::uint8_t, 256> table{};
  for (std::size_t value = 0; value < table.size(); ++value) {
    const auto byte = static_cast<char>(value);
    // NOLINTNEXTLINE(*-c-style-cast): a false alarm on the template's parameter
    const bool is_unmarked = unmarked_bytes<Standard>.contains(byte);
    table[value] = static_cast<std::uint8_t>((text::dns_bytes.contains(byte) ? 0U : 1U) |
                                             (is_unmarked ? 0U : 2U) | (byte == '/' ? 4U : 0U) |
                                             (dot_or_percent_bytes.contains(byte) ? 8U : 0U));
  }
  return table;
}();

constexpr std::uint64_t word_of(std::string_view eight_bytes) {
  std::array<char, 8> bytes{};
  std::ranges::copy(eight_bytes, bytes.begin());
  return std::bit_cast<std::uint64_t>(bytes);
}

/// Returns the length of "scheme://", or 0. `text` has at least eight bytes.
URLWARD_INLINE std::uint32_t prefix_length(std::string_view text) {
  constexpr std::uint64_t https = word_of("https://");
  constexpr std::uint64_t http = word_of("http://");
  constexpr std::uint64_t seven_bytes = word_of("\xFF\xFF\xFF\xFF\xFF\xFF\xFF");
  std::uint64_t word = 0;
  std::memcpy(&word, text.data(), sizeof word);
  // This uses arithmetic, since real lists mix http and https too freely for a branch.
  const std::uint32_t length = 8 * static_cast<std::uint32_t>(word == https) +
                               7 * static_cast<std::uint32_t>((word & seven_bytes) == http);
  if (length != 0) [[likely]] {
    return length;
  }
  if (text.starts_with("wss://") || text.starts_with("ftp://")) return 6;
  return text.starts_with("ws://") ? 5 : 0;
}

/// This is the slow check, for the rare host that is long, or whose last label is empty or starts
/// with a digit.
template <standard Standard>
bool check_unusual_host(std::string_view text, detail::layout& layout) {
  layout.host_end = static_cast<std::uint32_t>(text::dns_bytes.skip(text, layout.host_start));
  const std::string_view host = text.substr(layout.host_start, layout.host_end - layout.host_start);
  if (ip::parse_dotted_quad(host)) {
    layout.host_kind = host_kind::ipv4;
    return true;
  }
  return Standard == standard::rfc3986 || !ip::ends_in_number(host);
}

/// Moves `path_start` past the port that follows the host.
template <standard Standard>
bool check_port(std::string_view text, detail::layout& layout) {
  const std::size_t start = layout.host_end + 1;
  const std::size_t end = text::digits.skip(text, start);
  layout.path_start = static_cast<std::uint32_t>(end);
  if (Standard == standard::rfc3986) return true;
  if (end == start || end > start + 5 || text[start] == '0') return false;
  std::uint32_t port = 0;
  for (std::size_t at = start; at < end; ++at) port = port * 10 + text::hex_value(text[at]);
  return port <= 0xFFFF && port != default_port(type_of(text.substr(0, layout.scheme_end)));
}

template <standard Standard>
URLWARD_INLINE bool scan_authority(std::string_view text, const window& first,
                                   detail::layout& layout) {
  const std::uint32_t start = layout.host_start;
  const std::uint64_t after_host = first.not_host >> start << start;
  // Without such a byte in the window, the host ends with the text or goes on past the window.
  const auto end = std::min(static_cast<std::uint32_t>(std::countr_zero(after_host)),
                            static_cast<std::uint32_t>(text.size()));
  if (end == start) return false;
  layout.host_end = end;
  // The last label starts after a dot, or after the scheme's slash.
  const std::uint64_t before_end = (first.dot_or_percent | first.slash) << (window_size - end);
  const std::uint32_t last_label = end - static_cast<std::uint32_t>(std::countl_zero(before_end));
  if (end == window_size || last_label == end || text::digits.contains(text[last_label]))
      [[unlikely]] {
    if (!check_unusual_host<Standard>(text, layout)) return false;
  }
  layout.path_start = layout.host_end;
  if (layout.host_end < text.size() && text[layout.host_end] == ':') [[unlikely]] {
    return check_port<Standard>(text, layout);
  }
  return true;
}

inline bool starts_dot_segment(std::string_view rest) {
  constexpr static text::byte_set segment_end{"/?#"};
  rest = rest.substr(0, std::string_view{"%2e%2e/"}.size());
  return whatwg::count_dots(rest.substr(0, segment_end.find(rest))) > 0;
}

/// Whether the marked byte at `at` may stay. Until their delimiters are seen, the path and the
/// query end where the text does.
template <standard Standard>
URLWARD_INLINE bool check_marked(std::string_view text, std::uint32_t at, detail::layout& layout) {
  const char byte = text[at];
  if (byte == '?') {
    layout.path_end = std::min(layout.path_end, at);
    return true;
  }
  const bool in_fragment = layout.query_end < at;
  if (byte == '#' && !in_fragment) {
    layout.path_end = std::min(layout.path_end, at);
    layout.query_end = at;
    return true;
  }
  if (Standard == standard::rfc3986) return text::has_escape_at(text, at);
  if (in_fragment) return !whatwg::fragment_set.contains(byte);
  if (layout.path_end < at) return !whatwg::special_query_set.contains(byte);
  if (dot_or_percent_bytes.contains(byte)) return !starts_dot_segment(text.substr(at));
  return byte != '\\' && !whatwg::path_set.contains(byte);
}

/// Checks the bytes from `from` to the end of a window that starts at `start`.
template <standard Standard>
URLWARD_INLINE bool scan_window(std::string_view text, const window& bytes, std::uint32_t start,
                                std::uint32_t from, detail::layout& layout) {
  std::uint64_t marked = bytes.marked;
  if (Standard == standard::whatwg) marked |= (bytes.slash << 1U) & bytes.dot_or_percent;
  for (marked >>= from - start; marked != 0; marked &= marked - 1) {
    const std::uint32_t at = from + static_cast<std::uint32_t>(std::countr_zero(marked));
    if (!check_marked<Standard>(text, at, layout)) return false;
  }
  return true;
}

template <class Kernel, standard Standard>
URLWARD_INLINE outcome scan_with(std::string_view text, detail::layout& layout) {
  if (text.size() < 8) return outcome::declined;
  const auto size = static_cast<std::uint32_t>(text.size());
  const std::uint32_t prefix = prefix_length(text);
  if (prefix == 0) return outcome::declined;
  layout.scheme_end = prefix - 3;
  layout.username_end = layout.host_start = prefix;
  layout.path_end = layout.query_end = size;
  layout.host_kind = Standard == standard::whatwg ? host_kind::domain : host_kind::reg_name;
  layout.standard = Standard;

  const window first =
      Kernel::template classify<Standard>(text.data(), std::min(size, window_size));
  if (!scan_authority<Standard>(text, first, layout)) return outcome::declined;
  const char delimiter = layout.path_start < size ? text[layout.path_start] : '#';
  if (delimiter != '/' && delimiter != '?' && delimiter != '#') return outcome::declined;

  std::uint32_t from = layout.path_start;
  if (from < window_size) [[likely]] {
    if (!scan_window<Standard>(text, first, 0, from, layout)) return outcome::declined;
    from = window_size;
  }
  while (from < size) {
    // A window overlaps the one before by a byte, which may be the slash before a dot; the last
    // one overlaps as much as it takes to end with the text.
    const std::uint32_t start = std::min(from - 1, size - window_size);
    const window next = Kernel::template classify<Standard>(text.data() + start, window_size);
    if (!scan_window<Standard>(text, next, start, from, layout)) return outcome::declined;
    from = start + window_size;
  }
  return Standard == standard::whatwg && delimiter != '/' ? outcome::lacks_path
                                                          : outcome::canonical;
}

}  // namespace urlward::fast_path
