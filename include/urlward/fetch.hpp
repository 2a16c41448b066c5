// liburlward-fetch: a transfer that goes only where it was checked. See docs/fetch.md.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/policy.hpp>
#include <urlward/transfer_options.hpp>

namespace urlward {

/// Holds the settings that all requests of a client share.
struct client_options {
  /// Looks up names. If empty, `system_resolver` is used.
  urlward::resolver resolver{};
  /// Keeps the HSTS hosts that the client learns. If null, the store that the policy's `config`
  /// named is used, or else one in memory that lasts as long as the client.
  std::shared_ptr<hsts_store> hsts{};
  /// Names a PEM file with the only CA certificates to trust. By default the system's are used.
  std::optional<std::string> ca_file{};
  /// Names a proxy as "http://host:port" or "socks5://host:port". Proxies in the environment are
  /// never used.
  std::optional<std::string> proxy{};
  /// These are reached without the proxy. As in curl, each is a name with its subdomains, an
  /// address, a network, or "*".
  std::vector<std::string> no_proxy{};
};

/// Describes one request, and the limits on it. `transfer_options` has more.
struct request {
  /// Pass the URL as you got it, since it is checked as written.
  std::string url{};
  /// The default is GET, or POST if there is a body.
  std::optional<std::string> method{};
  /// These are written as in curl: "Name: value", "Name;" for an empty value, and "Name:" to drop a
  /// default header.
  std::vector<std::string> headers{};
  /// The body is sent as it is, and never to another origin after a redirect.
  std::optional<std::string> body{};
  /// These pairs, which are encoded already, are added to the query of the first hop.
  std::string query{};
  /// This is sent in place of the path and the query, on the first hop only.
  std::optional<std::string> target{};
  /// If true, the client asks for a compressed body and decodes it.
  bool compressed = false;
  /// If true, a status of 400 or more is an error, and its body is not read.
  bool fail = false;

  /// This limits each look-up and each connection.
  std::chrono::milliseconds connect_timeout = std::chrono::seconds{10};
  /// This limits all look-ups, hops and retries together.
  std::chrono::milliseconds max_time = std::chrono::seconds{120};
  /// This limits the bytes of the body, after decoding.
  std::uint64_t max_size = std::uint64_t{100} << 20U;
  /// More redirects than this are an error.
  std::size_t max_redirects = 10;
  /// A transient failure is retried this many times.
  std::size_t retries = 0;
};

/// Holds one header of a response.
struct header {
  std::string name;
  std::string value;
};

/// Holds what a server answered. Its text is the server's, and is not safe to print.
struct response {
  /// This is the URL that answered, without credentials.
  std::string url;
  int status = 0;
  std::string status_line;
  std::vector<header> headers;
  /// This is empty if `on_body` took the body.
  std::string body;
};

/// Returns the value of the first header with that name, in any case. It points into the response.
[[nodiscard]] URLWARD_API std::optional<std::string_view> find_header(
    const response& head, std::string_view name) noexcept;

/// Describes one step of a transfer. It is valid only during the call that gets it.
struct hop {
  /// Hops count from 1, and a retry keeps its number.
  std::size_t number;
  std::string_view method;
  /// This is the request's URL, or the Location header of a redirect.
  std::string_view written;
  const urlward::verdict& verdict;
};

/// Holds optional callbacks. An exception from one ends the transfer, and is thrown on by `fetch`.
struct fetch_handlers {
  /// This is called before each hop is sent, and for a refused hop too.
  std::function<void(const hop&)> on_hop{};
  /// This is called with the status and headers of each response, redirects and errors included.
  std::function<void(const response&)> on_head{};
  /// This is called with each piece of the last response's body.
  std::function<void(std::string_view)> on_body{};
  /// This is called with the body's bytes on the wire so far, and with their total if that is
  /// known. While the server is silent it is called about once a second, so it can end the wait.
  std::function<void(std::uint64_t, std::optional<std::uint64_t>)> on_progress{};
};

/// Fetches URLs under a policy, with a guard against SSRF and DNS rebinding. It keeps its
/// connections and CA certificates between requests. Use one for each thread.
class URLWARD_API client {
 public:
  /// Makes a client. Throws std::invalid_argument for a bad proxy or `no_proxy` entry.
  explicit client(const policy& rules = policy{}, const client_options& options = {});
  client(client&& other) noexcept;
  client& operator=(client&& other) noexcept;
  ~client();

  /// Sends the request and follows its redirects, checking each hop. A refusal by the policy is the
  /// error `refused`, and `on_hop` gets its reasons.
  result<response> fetch(const urlward::request& request, const fetch_handlers& handlers = {});

  /// Does the same as `fetch`, with further options.
  result<response> transfer(const urlward::request& request, const transfer_options& options,
                            const fetch_handlers& handlers = {});

  /// Returns the policy's decision on each hop of the latest request. During `on_hop`, the last one
  /// is for that hop. They are valid until the next hop or request.
  [[nodiscard]] std::span<const decision> decisions() const noexcept;

 private:
  struct state;
  std::unique_ptr<state> state_;
};

namespace detail {

/// Returns the version of the libcurl that is loaded.
[[nodiscard]] URLWARD_API std::string libcurl_version();

}  // namespace detail
}  // namespace urlward
