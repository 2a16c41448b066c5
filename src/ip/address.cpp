#include <urlward/address.hpp>

#include <algorithm>

#include "ip/ipv4.hpp"
#include "ip/ipv6.hpp"
#include "text/describe.hpp"
#include "text/number.hpp"
#include "text/split.hpp"

namespace urlward {
namespace {

constexpr std::array<std::uint8_t, 12> mapped_prefix{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xFF, 0xFF};

constexpr std::uint8_t low_byte(unsigned value) { return static_cast<std::uint8_t>(value); }

/// Returns the bits of the byte at `index` that lie in the prefix.
constexpr std::uint8_t mask_at(std::size_t index, std::size_t prefix) {
  return low_byte(0xFF00U >> std::min<std::size_t>(8, prefix - std::min(prefix, 8 * index)));
}

error invalid(std::string_view text, std::string_view why) {
  return {errc::invalid_address, text::span_of(text, text),
          text::concat(text::quote(text), " ", why)};
}

}  // namespace

ip_address::ip_address(const std::array<std::uint8_t, 4>& ipv4) noexcept {
  std::ranges::copy(ipv4, std::ranges::copy(mapped_prefix, bytes_.begin()).out);
}

bool ip_address::is_ipv4() const noexcept {
  return std::equal(mapped_prefix.begin(), mapped_prefix.end(), bytes_.begin());
}

std::span<const std::uint8_t> ip_address::bytes() const noexcept {
  return std::span{bytes_}.subspan(is_ipv4() ? mapped_prefix.size() : 0);
}

std::string ip_address::text() const {
  ip::ipv6_address pieces{};
  for (std::size_t i = 0; i < pieces.size(); ++i) {
    pieces[i] = static_cast<std::uint16_t>(bytes_[2 * i] * 256 + bytes_[2 * i + 1]);
  }
  std::string out;
  if (is_ipv4()) {
    ip::append_ipv4(out, ip::ipv4_address{pieces[6]} << 16U | pieces[7]);
  } else {
    ip::append_ipv6(out, pieces);
  }
  return out;
}

result<ip_address> parse_address(std::string_view text) {
  if (const std::optional<ip::ipv4_address> number = ip::parse_dotted_quad(text)) {
    return ip_address{std::array{low_byte(*number >> 24U), low_byte(*number >> 16U),
                                 low_byte(*number >> 8U), low_byte(*number)}};
  }
  const bool bracketed = text.starts_with('[') && text.ends_with(']');
  text::diagnostics ignored{text};
  const std::optional<ip::ipv6_address> pieces =
      ip::parse_ipv6(bracketed ? text.substr(1, text.size() - 2) : text, ignored);
  if (!pieces) return invalid(text, "is no address like 192.0.2.1 or 2001:db8::1");
  std::array<std::uint8_t, 16> bytes{};
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    bytes[i] = low_byte(unsigned{(*pieces)[i / 2]} >> (i % 2 == 0 ? 8U : 0U));
  }
  return ip_address{bytes};
}

result<ip_network> parse_network(std::string_view text) {
  std::string_view written = text;
  const std::optional<std::string_view> length = text::cut_after(written, '/');
  const result<ip_address> first = parse_address(written);
  if (!first) return first.error();
  ip_network network{*first};
  if (!length) return network;
  const std::size_t bits = written.find(':') == text::npos ? 32 : 128;
  // The prefix of a mapped network counts the 96 bits before its IPv4 address.
  const std::size_t least = bits - network.prefix_;
  const std::optional<std::uint64_t> prefix = text::parse_decimal(*length);
  if (!prefix || *prefix < least || *prefix > bits) {
    return invalid(text, text::concat("needs a prefix length from ", std::to_string(least), " to ",
                                      std::to_string(bits)));
  }
  network.prefix_ = *prefix - least;
  const std::span<const std::uint8_t> bytes = first->bytes();
  for (std::size_t i = 0; i < bytes.size(); ++i) {
    if ((bytes[i] & mask_at(i, network.prefix_)) != bytes[i]) {
      return invalid(text,
                     "has bits set after its prefix; give the network's first address, or one "
                     "address without '/'");
    }
  }
  return network;
}

bool ip_network::contains(const ip_address& address) const noexcept {
  const std::span<const std::uint8_t> ours = first_.bytes();
  const std::span<const std::uint8_t> theirs = address.bytes();
  if (ours.size() != theirs.size()) return false;
  for (std::size_t i = 0; i < ours.size(); ++i) {
    if ((theirs[i] & mask_at(i, prefix_)) != ours[i]) return false;
  }
  return true;
}

std::string ip_network::text() const { return first_.text() + '/' + std::to_string(prefix_); }

}  // namespace urlward
