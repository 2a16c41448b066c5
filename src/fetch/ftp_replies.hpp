// What an FTP server says on the control connection. Nothing here needs libcurl or a network.
#pragma once

#include <optional>
#include <string_view>

#include <urlward/result.hpp>

namespace urlward::fetch {

/// Returns the code if this is the last line of a reply (RFC 959, section 4.2).
std::optional<int> reply_code(std::string_view line);

/// These are the codes of the replies to PASV and EPSV.
constexpr bool offers_data_port(int code) { return code == 227 || code == 229; }

/// Returns the port in the last line of such a reply, or the error `refused` for a port that no
/// data connection may go to. Through a proxy only this check stands between a server and the port,
/// so a line that libcurl could read in another way is an error too.
result<std::uint16_t> checked_data_port(std::string_view line);

}  // namespace urlward::fetch
