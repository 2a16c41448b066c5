#include "fetch/pin.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include <urlward/curl_guard.hpp>
#include <urlward/query.hpp>

#include "ip/socket_address.hpp"
#include "text/ascii.hpp"

namespace urlward {
namespace fetch {
namespace {

constexpr const char* unset = nullptr;

std::string bracketed(const ip_address& address) {
  return address.is_ipv4() ? address.text() : '[' + address.text() + ']';
}

std::string listed(const std::vector<ip_address>& addresses) {
  std::string list;
  for (const ip_address& each : addresses) list.append(list.empty() ? "" : ",") += bracketed(each);
  return list;
}

/// If two sets of addresses collide on one name, `before_request` refuses the other set's
/// connection.
std::string name_for(std::vector<ip_address> addresses) {
  std::ranges::sort(addresses);
  return "pin" + std::to_string(std::hash<std::string>{}(listed(addresses))) + ".invalid";
}

int refuse_lookup(void* /*state*/, void* /*reserved*/, void* /*data*/) noexcept { return 1; }

}  // namespace

pin::pin(CURL* handle, const url_view& target, route connection)
    : handle_(handle),
      route_(std::move(connection)),
      name_(name_for(route_.peers)),
      is_ftp_(target.scheme() == "ftp") {
  try {
    // Older versions of libcurl call this for the numeric address of a data connection too.
    if (!is_ftp_ || route_.via) set(handle_, CURLOPT_RESOLVER_START_FUNCTION, refuse_lookup);
    set(handle_, CURLOPT_OPENSOCKETFUNCTION, open_socket);
    set(handle_, CURLOPT_OPENSOCKETDATA, this);
    set(handle_, CURLOPT_PREREQFUNCTION, before_request);
    set(handle_, CURLOPT_PREREQDATA, this);
    set_route();
    set_target(target);
  } catch (...) {
    release();
    throw;
  }
}

pin::~pin() { release(); }

// The callbacks stay, and refuse everything when they have no pin.
void pin::release() noexcept {
  for (const CURLoption option : {CURLOPT_OPENSOCKETDATA, CURLOPT_PREREQDATA, CURLOPT_CONNECT_TO,
                                  CURLOPT_RESOLVE, CURLOPT_URL}) {
    curl_easy_setopt(handle_, option, unset);
  }
}

void pin::set_route() {
  const std::string peer = name_ + ':' + std::to_string(route_.port);
  // The "+" lets the entry expire, since a long-lived handle would otherwise collect them. FTP
  // needs the proxy's entry again for its data connection.
  resolve_.add((is_ftp_ && route_.via ? "" : "+") + peer + ':' + listed(route_.peers));
  if (route_.via || is_ftp_) {
    connect_to_.add("::" + bracketed(route_.via ? route_.via->to : route_.peers.front()) + ':');
  } else {
    connect_to_.add("::" + peer);
  }
  set(handle_, CURLOPT_RESOLVE, resolve_.get());
  set(handle_, CURLOPT_CONNECT_TO, connect_to_.get());
  set(handle_, CURLOPT_UNIX_SOCKET_PATH, unset);
  set(handle_, CURLOPT_PRE_PROXY, unset);
  // An empty value, unlike a null one, makes libcurl ignore the environment's variables.
  set(handle_, CURLOPT_NOPROXY, "");
  set(handle_, CURLOPT_PROXY, "");
  if (!route_.via) return;
  const proxy& through = *route_.via->through;
  set(handle_, CURLOPT_PROXY, ((through.is_socks ? "socks5h://" : "http://") + peer).c_str());
  set(handle_, CURLOPT_HTTPPROXYTUNNEL, through.is_socks ? 0L : 1L);
  set(handle_, CURLOPT_SUPPRESS_CONNECT_HEADERS, 1L);
  if (through.username) {
    set(handle_, CURLOPT_PROXYUSERNAME, through.username->c_str());
    set(handle_, CURLOPT_PROXYPASSWORD, through.password.c_str());
  }
}

void pin::set_target(const url_view& target) {
  set(handle_, CURLOPT_PROTOCOLS_STR, is_ftp_ ? "ftp" : "http,https");
  set(handle_, CURLOPT_FOLLOWLOCATION, 0L);
  set(handle_, CURLOPT_CURLU, unset);
  set(handle_, CURLOPT_PORT, 0L);
  set(handle_, CURLOPT_REQUEST_TARGET, unset);
  set(handle_, CURLOPT_PATH_AS_IS, 1L);
  set(handle_, CURLOPT_URL, public_part(target).c_str());
  // Credentials are passed apart from the URL, so that no parser can take a piece of them for the
  // host.
  const std::string username = percent_decode(target.username().value_or(""));
  const std::string password = percent_decode(target.password().value_or(""));
  set(handle_, CURLOPT_USERNAME, target.username() ? username.c_str() : unset);
  set(handle_, CURLOPT_PASSWORD, target.username() ? password.c_str() : unset);
}

bool pin::admits(const ip_address& address, int port) const {
  if (std::ranges::count(route_.peers, address) == 0) return false;
  const bool is_data_connection = is_ftp_ && passed_;
  if (!is_data_connection) return std::cmp_equal(port, route_.port);
  return data_port_ && std::cmp_equal(port, route_.via ? route_.port : *data_port_);
}

curl_socket_t pin::open_socket(void* self, curlsocktype /*purpose*/, curl_sockaddr* peer) noexcept {
  const std::optional<ip::endpoint> end = ip::read_socket_address(&peer->addr);
  if (self == nullptr || !end || !static_cast<const pin*>(self)->admits(end->address, end->port))
    return CURL_SOCKET_BAD;
  return socket(peer->family, peer->socktype | SOCK_CLOEXEC, peer->protocol);
}

// NOLINTNEXTLINE(readability-non-const-parameter): libcurl's signature
int pin::before_request(void* self, char* address, char* /*own_address*/, int port,
                        int /*own_port*/) noexcept {
  pin* const it = static_cast<pin*>(self);
  try {
    const result<ip_address> peer = parse_address(address);
    if (it == nullptr || !peer || !it->admits(*peer, port)) return CURL_PREREQFUNC_ABORT;
  } catch (const std::exception&) {
    return CURL_PREREQFUNC_ABORT;
  }
  it->passed_ = true;
  return CURL_PREREQFUNC_OK;
}

std::optional<error> find_pin_error(const verdict& checked) {
  if (!checked.allowed || !checked.url) return error{errc::refused, {}, "the URL was not allowed"};
  if (checked.addresses.empty() || !checked.port)
    return error{errc::refused, {}, "the URL's host was not resolved"};
  const url& target = *checked.url;
  // libcurl takes C strings, and would send less than was given.
  for (const auto& part : {target.username(), target.password()}) {
    if (part.value_or("").find("%00") != text::npos)
      return error{errc::refused, {}, "the user name or the password holds a NUL"};
  }
  return std::nullopt;
}

std::string public_part(const url_view& target) {
  return text::concat(target.origin().value_or(""), target.path(), target.query() ? "?" : "",
                      target.query().value_or(""));
}

}  // namespace fetch

struct curl_guard::state : fetch::pin {
  using pin::pin;
};

curl_guard::curl_guard(std::unique_ptr<state> armed) noexcept : state_(std::move(armed)) {}
curl_guard::curl_guard(curl_guard&& other) noexcept = default;
curl_guard::~curl_guard() = default;

result<curl_guard> arm(CURL* handle, const verdict& checked) {
  std::optional<error> pin_error = fetch::find_pin_error(checked);
  // FTP's guard needs the header callback, which belongs to the caller.
  if (checked.url && checked.url->scheme() != "http" && checked.url->scheme() != "https")
    pin_error = error{errc::refused, {}, "only http and https can be fetched on a caller's handle"};
  if (pin_error || !checked.url) {
    // The old URL is cleared, or a caller who overlooks the error would fetch it.
    fetch::set(handle, CURLOPT_CURLU, fetch::unset);
    fetch::set(handle, CURLOPT_URL, fetch::unset);
    return pin_error.value_or(error{});
  }
  return curl_guard{std::make_unique<curl_guard::state>(
      handle, *checked.url, fetch::route{checked.addresses, checked.port.value_or(0)})};
}

}  // namespace urlward
