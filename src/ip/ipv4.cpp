#include "ip/ipv4.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "text/split.hpp"

namespace urlward::ip {
namespace {

struct number {
  std::uint64_t value = 0;
  unsigned radix = 10;
};

bool has_hex_prefix(std::string_view part) {
  return text::equals_ignoring_case(part.substr(0, 2), "0x");
}

std::optional<number> parse_number(std::string_view part) {
  if (part.empty()) return std::nullopt;
  number result;
  if (has_hex_prefix(part)) {
    result.radix = 16;
    part.remove_prefix(2);
  } else if (part.size() > 1 && part.front() == '0') {
    result.radix = 8;
  }
  constexpr std::uint64_t too_large = std::uint64_t{1} << 32U;
  for (const char digit : part) {
    if (!text::hex_digits.contains(digit) || text::hex_value(digit) >= result.radix) {
      return std::nullopt;
    }
    result.value = std::min(result.value * result.radix + text::hex_value(digit), too_large);
  }
  return result;
}

struct part_list {
  std::array<std::string_view, 4> texts;
  std::array<std::uint64_t, 4> values{};
  std::size_t size = 0;
};

bool read_parts(std::string_view text, part_list& parts, text::diagnostics& report) {
  for (const std::string_view part : text::split{text, '.'}) {
    const std::optional<number> parsed = parse_number(part);
    if (!parsed) {
      return report.fail(errc::ipv4_non_numeric_part, part,
                         text::digits.covers(part) && !part.empty()
                             ? "a leading 0 makes this part of an IPv4 address octal, where 8 and "
                               "9 are no digits"
                             : "a host that ends in a number is an IPv4 address, but this part of "
                               "it is no number");
    }
    if (parsed->radix != 10) {
      report.warn(errc::ipv4_non_decimal_part, part,
                  parsed->radix == 8 ? "a leading 0 makes this part of the IPv4 address octal"
                                     : "this part of the IPv4 address is hexadecimal");
    }
    parts.texts[parts.size] = part;
    parts.values[parts.size++] = parsed->value;
  }
  return true;
}

std::optional<ipv4_address> combine(const part_list& parts, text::diagnostics& report) {
  std::uint64_t address = 0;
  for (std::size_t i = 0; i < parts.size; ++i) {
    // The last part fills all the bytes that are left.
    const std::size_t bits = i + 1 == parts.size ? 8 * (4 - i) : 8;
    const std::uint64_t largest = (std::uint64_t{1} << bits) - 1;
    if (parts.values[i] > largest) {
      report.fail(errc::ipv4_out_of_range_part, parts.texts[i],
                  "this part of the IPv4 address is above " + std::to_string(largest));
      return std::nullopt;
    }
    if (parts.values[i] > 255) {
      report.warn(errc::ipv4_out_of_range_part, parts.texts[i],
                  "this part of the IPv4 address is above 255, and stands for several");
    }
    address = (address << bits) | parts.values[i];
  }
  return static_cast<ipv4_address>(address);
}

}  // namespace

std::optional<ipv4_address> parse_dotted_quad(std::string_view text) {
  ipv4_address address = 0;
  std::size_t at = 0;
  for (int part = 0; part < 4; ++part) {
    if (part > 0) {
      if (at == text.size() || text[at] != '.') return std::nullopt;
      ++at;
    }
    const std::size_t end = text::digits.skip(text, at);
    if (end == at || end > at + 3 || (end > at + 1 && text[at] == '0')) return std::nullopt;
    unsigned value = 0;
    for (; at < end; ++at) value = value * 10 + static_cast<unsigned>(text[at] - '0');
    if (value > 255) return std::nullopt;
    address = (address << 8U) | value;
  }
  if (at != text.size()) return std::nullopt;
  return address;
}

bool ends_in_number(std::string_view host) {
  if (host.ends_with('.')) host.remove_suffix(1);
  constexpr static text::byte_set last_bytes = text::hex_digits.with("xX");
  if (host.empty() || !last_bytes.contains(host.back())) return false;
  const std::string_view last = host.substr(host.rfind('.') + 1);
  if (last.empty()) return false;
  return has_hex_prefix(last) ? text::hex_digits.covers(last.substr(2)) : text::digits.covers(last);
}

std::optional<ipv4_address> parse_ipv4(std::string_view text, text::diagnostics& report) {
  if (text.ends_with('.')) {
    report.warn(errc::ipv4_empty_part, text.substr(text.size() - 1),
                "the IPv4 address ends with a dot");
    text.remove_suffix(1);
  }
  const auto dots = std::ranges::count(text, '.');
  if (dots > 3) {
    report.fail(errc::ipv4_too_many_parts, text,
                "a host that ends in a number is an IPv4 address, but this has over four parts");
    return std::nullopt;
  }
  if (dots < 3) {
    report.warn(errc::ipv4_too_few_parts, text, "the IPv4 address has fewer than four parts");
  }
  part_list parts;
  if (!read_parts(text, parts, report)) return std::nullopt;
  return combine(parts, report);
}

void append_ipv4(std::string& out, ipv4_address address) {
  std::array<char, 16> text{};
  char* end = text.data();
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    end = std::to_chars(end, end + 3, (address >> shift) & 0xFFU).ptr;
    *end++ = '.';
  }
  out.append(text.data(), static_cast<std::size_t>(end - text.data()) - 1);
}

}  // namespace urlward::ip
