#include "fetch/ftp_replies.hpp"

#include <algorithm>
#include <array>

#include "text/ascii.hpp"
#include "text/number.hpp"

namespace urlward::fetch {
namespace {

constexpr std::uint16_t first_unprivileged_port = 1024;
/// These are the other bad ports of the Fetch Standard, section "Port blocking".
constexpr auto blocked_ports =
    std::to_array<std::uint16_t>({1719, 1720, 1723, 2049, 3659, 4045, 4190, 5060, 5061, 6000, 6566,
                                  6665, 6666, 6667, 6668, 6669, 6679, 6697, 10080});

std::optional<std::uint64_t> take_number(std::string_view& rest, std::uint64_t largest) {
  const std::string_view number = rest.substr(0, text::digits.skip(rest));
  rest.remove_prefix(number.size());
  const std::optional<std::uint64_t> value = text::parse_decimal(number);
  return value <= largest ? value : std::nullopt;
}

/// The first digit starts "h1,h2,h3,h4,p1,p2" (RFC 1123, section 4.1.2.6). The address is ignored.
std::optional<std::uint64_t> read_pasv(std::string_view rest) {
  rest.remove_prefix(text::digits.find(rest));
  std::uint64_t port = 0;
  for (int i = 0; i < 6; ++i) {
    if (i > 0 && !rest.starts_with(',')) return std::nullopt;
    rest.remove_prefix(i > 0 ? 1 : 0);
    const std::optional<std::uint64_t> byte = take_number(rest, 255);
    if (!byte) return std::nullopt;
    port = (port % 256 * 256) + *byte;
  }
  return port;
}

/// The first parenthesis starts "(|||port|)", with any delimiter for "|" (RFC 2428, section 3).
std::optional<std::uint64_t> read_epsv(std::string_view rest) {
  rest.remove_prefix(std::min(rest.find('('), rest.size()));
  if (rest.size() < 4 || rest[2] != rest[1] || rest[3] != rest[1]) return std::nullopt;
  const char delimiter = rest[1];
  rest.remove_prefix(4);
  const std::optional<std::uint64_t> port = take_number(rest, UINT16_MAX);
  return rest.starts_with(delimiter) ? port : std::nullopt;
}

}  // namespace

std::optional<int> reply_code(std::string_view line) {
  if (line.size() < 4 || line[3] != ' ') return std::nullopt;
  const std::optional<std::uint64_t> code = text::parse_decimal(line.substr(0, 3));
  return code ? std::optional{static_cast<int>(*code)} : std::nullopt;
}

result<std::uint16_t> checked_data_port(std::string_view line) {
  const std::optional<std::uint64_t> port =
      line.starts_with("227") ? read_pasv(line.substr(4)) : read_epsv(line.substr(4));
  if (!port) return error{errc::transfer_failed, {}, "the FTP server's passive reply is malformed"};
  const bool is_privileged = *port < first_unprivileged_port;
  if (is_privileged || std::ranges::count(blocked_ports, *port) != 0) {
    return error{
        errc::refused,
        {},
        text::concat("the FTP server offers port ", std::to_string(*port), " for the data, ",
                     is_privileged ? "which is privileged" : "which browsers block")};
  }
  return static_cast<std::uint16_t>(*port);
}

}  // namespace urlward::fetch
