#include "ip/ipv6.hpp"

#include <algorithm>
#include <bit>
#include <charconv>

#include "text/describe.hpp"
#include "text/split.hpp"
#include "text/utf8.hpp"

namespace urlward::ip {
namespace {

class ipv6_reader {
 public:
  ipv6_reader(std::string_view text, text::diagnostics& report) : rest_(text), report_(report) {}

  std::optional<ipv6_address> read() {
    if (!read_pieces()) return std::nullopt;
    if (gap_) {
      // The pieces after "::" move to the end, which leaves zeros in the gap.
      std::rotate(pieces_.begin() + *gap_, pieces_.begin() + count_, pieces_.end());
    } else if (count_ < pieces_.size()) {
      unexpected(errc::ipv6_too_few_pieces, "eight groups or a '::'");
      return std::nullopt;
    }
    return pieces_;
  }

 private:
  bool read_pieces() {
    if (take(':') && !rest_.starts_with(':')) {
      return unexpected(errc::ipv6_invalid_compression, "a second ':'");
    }
    while (!rest_.empty()) {
      if (count_ == pieces_.size()) {
        return report_.fail(errc::ipv6_too_many_pieces, rest_,
                            "expected the IPv6 address to end after eight groups");
      }
      if (!(rest_.starts_with(':') ? read_gap() : read_piece())) return false;
    }
    return true;
  }

  bool read_gap() {
    if (gap_) {
      return report_.fail(errc::ipv6_multiple_compression, rest_.substr(0, 1),
                          "expected a hexadecimal digit: an IPv6 address has only one '::'");
    }
    take(':');
    gap_ = ++count_;  // it stands for at least one group
    return true;
  }

  bool read_piece() {
    const std::string_view hex = rest_.substr(0, text::hex_digits.skip(rest_.substr(0, 4)));
    if (rest_.substr(hex.size()).starts_with('.')) return read_ipv4(!hex.empty());
    rest_.remove_prefix(hex.size());
    if (take(':') ? rest_.empty() : !rest_.empty()) {
      const bool needs_digit = hex.empty() || rest_.empty();
      return unexpected(errc::ipv6_invalid_code_point,
                        needs_digit ? "a hexadecimal digit" : "':' or ']'");
    }
    if (hex.size() > 1 && hex.front() == '0') {
      report_.warn(errc::ipv6_piece_leading_zero, hex,
                   "this group of the IPv6 address has a leading zero");
    }
    unsigned value = 0;
    for (const char digit : hex) value = value * 16 + text::hex_value(digit);
    pieces_[count_++] = static_cast<std::uint16_t>(value);
    return true;
  }

  bool read_ipv4(bool has_first_part) {
    if (has_first_part && count_ > 6) {
      return report_.fail(errc::ipv4_in_ipv6_too_many_pieces, rest_,
                          "expected at most six groups before the IPv4 address in an IPv6 address");
    }
    std::uint32_t address = 0;
    for (int part = 0; part < 4; ++part) {
      if (part > 0 && rest_.empty()) {
        return unexpected(errc::ipv4_in_ipv6_too_few_parts, "four IPv4 parts");
      }
      if (part > 0 && !take('.')) return unexpected(errc::ipv4_in_ipv6_invalid_code_point, "'.'");
      if (!read_ipv4_part(address)) return false;
    }
    if (!rest_.empty()) return unexpected(errc::ipv4_in_ipv6_invalid_code_point, "']'");
    pieces_[count_++] = static_cast<std::uint16_t>(address >> 16U);
    pieces_[count_++] = static_cast<std::uint16_t>(address);
    return true;
  }

  bool read_ipv4_part(std::uint32_t& address) {
    const std::string_view part = rest_.substr(0, text::digits.skip(rest_));
    if (part.empty()) return unexpected(errc::ipv4_in_ipv6_invalid_code_point, "a decimal digit");
    if (part.size() > 1 && part.front() == '0') {
      return report_.fail(errc::ipv4_in_ipv6_invalid_code_point, part,
                          "expected no leading zero in the IPv4 part of an IPv6 address");
    }
    std::uint8_t value = 0;
    if (std::from_chars(part.data(), part.data() + part.size(), value).ec != std::errc{}) {
      return report_.fail(errc::ipv4_in_ipv6_out_of_range_part, part,
                          "expected at most 255 in the IPv4 part of an IPv6 address");
    }
    address = (address << 8U) | value;
    rest_.remove_prefix(part.size());
    return true;
  }

  bool take(char expected) {
    if (!rest_.starts_with(expected)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  bool unexpected(errc code, std::string_view expected) {
    return report_.fail(
        code, rest_.empty() ? rest_ : text::first_character(rest_).bytes,
        text::concat("expected ", expected, " in the IPv6 address, found ",
                     text::describe_first(rest_),
                     rest_.starts_with('%') ? " (the URL Standard has no zone identifiers)" : ""));
  }

  std::string_view rest_;
  text::diagnostics& report_;
  ipv6_address pieces_{};
  std::uint8_t count_ = 0;
  std::optional<std::uint8_t> gap_;
};

struct zero_run {
  std::size_t start = 0;
  std::size_t size = 0;
};

zero_run first_longest_zero_run(const ipv6_address& address) {
  zero_run longest;
  std::size_t size = 0;
  for (std::size_t i = 0; i < address.size(); ++i) {
    size = address[i] == 0 ? size + 1 : 0;
    if (size > longest.size) longest = {i + 1 - size, size};
  }
  return longest;
}

}  // namespace

std::optional<ipv6_address> parse_ipv6(std::string_view text, text::diagnostics& report) {
  return ipv6_reader{text, report}.read();
}

void append_ipv6(std::string& out, const ipv6_address& address) {
  const zero_run zeros = first_longest_zero_run(address);
  std::array<char, 40> text{};
  std::size_t size = 0;
  for (std::size_t i = 0; i < address.size();) {
    if (zeros.size > 1 && i == zeros.start) {
      if (i == 0) text[size++] = ':';
      text[size++] = ':';
      i += zeros.size;
      continue;
    }
    const unsigned piece = address[i];
    const auto width = static_cast<unsigned>(std::bit_width(piece | 1U) + 3) / 4;
    for (unsigned digit = width; digit > 0; --digit)
      text[size++] = "0123456789abcdef"[piece >> (4 * (digit - 1)) & 0xFU];
    if (++i < address.size()) text[size++] = ':';
  }
  out.append(text.data(), size);
}

}  // namespace urlward::ip
