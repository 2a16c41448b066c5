// Holds a libcurl handle to one URL and its vetted addresses.
//
// CURLOPT_RESOLVE alone would not do: libcurl falls back to DNS for another port or spelling, and
// reuses a connection whatever address it has. So the connection is sent to a made-up name that
// stands for exactly these addresses, and three callbacks refuse anything else: a look-up, a new
// socket, and a request on a connection that was open already.
//
// For FTP's data connection, libcurl would look the made-up name up again with the new port. So an
// FTP route has one address, which libcurl gets as a number.
#pragma once

#include <string>
#include <vector>

#include <urlward/policy.hpp>

#include "fetch/curl.hpp"
#include "fetch/proxy.hpp"

namespace urlward::fetch {

/// Whom this machine connects to: the server, or a proxy that tunnels to one of its addresses.
struct route {
  std::vector<ip_address> peers;
  std::uint16_t port = 0;

  struct tunnel {
    const proxy* through;
    ip_address to;
  };
  std::optional<tunnel> via{};
};

class pin {
 public:
  pin(CURL* handle, const url_view& target, route connection);
  pin(const pin&) = delete;
  pin& operator=(const pin&) = delete;
  ~pin();

  /// Returns the name that libcurl's messages use for the peer.
  [[nodiscard]] const std::string& made_up_name() const { return name_; }

  [[nodiscard]] bool let_request_pass() const { return passed_; }

  /// Admits FTP's data connection. The caller has checked the port.
  void admit_data_port(std::uint16_t port) { data_port_ = port; }

 private:
  void set_target(const url_view& target);
  void set_route();
  void release() noexcept;

  [[nodiscard]] bool admits(const ip_address& address, int port) const;
  static curl_socket_t open_socket(void* self, curlsocktype purpose, curl_sockaddr* peer) noexcept;
  static int before_request(void* self, char* address, char* own_address, int port,
                            int own_port) noexcept;

  CURL* handle_;
  route route_;
  std::string name_;
  string_list connect_to_;
  string_list resolve_;
  bool is_ftp_;
  bool passed_ = false;
  std::optional<std::uint16_t> data_port_;
};

/// Says why this verdict cannot be pinned, if it cannot. The scheme is the caller's to check.
std::optional<error> find_pin_error(const verdict& checked);

/// Returns the URL without its credentials and its fragment.
std::string public_part(const url_view& target);

}  // namespace urlward::fetch
