// liburlward-fetch: a transfer that goes only where it was checked. See docs/fetch.md.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/policy.hpp>

namespace urlward {

struct client_options {
  /// Empty for `system_resolver`.
  urlward::resolver resolver{};
  /// Null for a store in memory that lasts as long as the client.
  std::shared_ptr<hsts_store> hsts{};
  /// The only authorities to trust, in PEM; by default the system's.
  std::optional<std::string> ca_file{};
  /// "http://host:port" or "socks5://host:port". The environment's proxies are never used.
  std::optional<std::string> proxy{};
  /// Reached directly, as in curl: a name with its subdomains, an address, a network, or "*".
  std::vector<std::string> no_proxy{};
};

struct request {
  /// As it was given: it is checked as written.
  std::string url{};
  /// By default GET, or POST with a body.
  std::optional<std::string> method{};
  /// As in curl: "Name: value", "Name;" for an empty value, and "Name:" to drop a default.
  std::vector<std::string> headers{};
  std::optional<std::string> body{};
  /// For the first hop: pairs to add to the query, encoded already, and what to send in place of
  /// path and query.
  std::string query{};
  std::optional<std::string> target{};
  /// Ask for a compressed body, and decode it.
  bool compressed = false;
  /// A status of 400 or more is an error, and its body is not read.
  bool fail = false;

  std::chrono::milliseconds connect_timeout = std::chrono::seconds{10};
  /// For all look-ups, hops and retries together.
  std::chrono::milliseconds max_time = std::chrono::seconds{120};
  /// Bytes of the body, after decoding.
  std::uint64_t max_size = std::uint64_t{100} << 20U;
  std::size_t max_redirects = 10;
  std::size_t retries = 0;
};

struct header {
  std::string name;
  std::string value;
};

/// Its text is the server's, and not safe to print.
struct response {
  /// The URL that answered, without credentials.
  std::string url;
  int status = 0;
  std::string status_line;
  std::vector<header> headers;
  /// Empty if `on_body` took it.
  std::string body;
};

/// Valid during the call.
struct hop {
  /// From 1. A retry keeps the number.
  std::size_t number;
  std::string_view method;
  /// The request's URL, or a Location.
  std::string_view written;
  const urlward::verdict& verdict;
};

/// Each is optional. An exception from one ends the transfer, and leaves `fetch`.
struct fetch_handlers {
  /// Before anything is sent, and for a refusal too.
  std::function<void(const hop&)> on_hop{};
  /// For redirects too.
  std::function<void(const response&)> on_head{};
  /// The last response's body, piece by piece.
  std::function<void(std::string_view)> on_body{};
  /// Bytes of that body on the wire: so far, and in all if that is known. While the server is
  /// silent it is called about once a second, and so can end the wait.
  std::function<void(std::uint64_t, std::optional<std::uint64_t>)> on_progress{};
};

/// Keeps its connections and certificates between requests. Use one for each thread.
class URLWARD_API client {
 public:
  /// Throws std::invalid_argument for a bad proxy or `no_proxy` entry.
  explicit client(const policy& rules = policy{}, const client_options& options = {});
  client(client&& other) noexcept;
  client& operator=(client&& other) noexcept;
  ~client();

  /// A refusal by the policy is the error `refused`, and `on_hop` gets its reasons.
  result<response> fetch(const urlward::request& request, const fetch_handlers& handlers = {});

 private:
  struct state;
  std::unique_ptr<state> state_;
};

}  // namespace urlward
