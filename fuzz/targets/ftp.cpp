// One line from an FTP server. The port that is checked must be the one that the C library's
// functions find in it, since clients read such replies with them.
#include <cstdio>

#include "fetch/ftp_replies.hpp"
#include "support.hpp"

namespace urlward::fuzz {
namespace {

// NOLINTBEGIN(bugprone-unchecked-string-to-number-conversion,cert-err34-c): its leniency is the
// point
std::optional<unsigned> scan_pasv(const std::string& line) {
  for (const char* at = line.c_str() + 4; *at != '\0'; ++at) {
    unsigned high = 0;
    unsigned low = 0;
    if (std::sscanf(at, "%*u,%*u,%*u,%*u,%u,%u", &high, &low) == 2) return (high * 256) + low;
  }
  return std::nullopt;
}

std::optional<unsigned> scan_epsv(const std::string& line) {
  unsigned port = 0;
  if (std::sscanf(line.c_str(), "%*[^(](%*3c%u", &port) == 1) return port;
  return std::nullopt;
}
// NOLINTEND(bugprone-unchecked-string-to-number-conversion,cert-err34-c)

}  // namespace

void check(fields& input) {
  const std::string line{input.next()};
  const std::optional<int> code = fetch::reply_code(line);
  if (!code || !fetch::offers_data_port(*code)) return;
  const result<std::uint16_t> port = fetch::checked_data_port(line);
  if (!port) {
    URLWARD_REQUIRE(is_safe_to_show(port.error().message));
    return;
  }
  const std::optional<unsigned> scanned = *code == 227 ? scan_pasv(line) : scan_epsv(line);
  // A NUL hides the port from them, and a client then gives up.
  URLWARD_REQUIRE(*port >= 1024 &&
                  (scanned == *port || (!scanned && line.find('\0') != std::string::npos)));
}

}  // namespace urlward::fuzz
