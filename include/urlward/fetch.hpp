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

namespace urlward {

/// Holds the settings that all requests of a client share.
struct client_options {
  /// Looks up names. If empty, `system_resolver` is used.
  urlward::resolver resolver{};
  /// Keeps the HSTS hosts that the client learns. If null, the policy's store is used,
  /// or else one in memory that lasts as long as the client.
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

/// Describes one part of a multipart/form-data body.
struct form_part {
  std::string name{};
  /// The content is this text, unless `file` is given.
  std::string text{};
  /// The content is read from the file with this path while it is sent.
  std::optional<std::string> file{};
  /// With this name, the server takes the part for an uploaded file and not for a text field.
  std::optional<std::string> filename{};
  /// By default this follows from `filename`.
  std::optional<std::string> content_type{};
};

/// Says where the trusted CA certificates are.
struct ca_locations {
  /// Reads CURL_CA_BUNDLE, SSL_CERT_DIR and SSL_CERT_FILE.
  URLWARD_API static ca_locations from_environment();

  std::optional<std::string> file{};
  /// As in OpenSSL, this may list several folders with colons between them.
  std::optional<std::string> folder{};
  /// Names the environment's variables that these came from, for messages.
  std::string variables{};
};

struct response;

/// Describes one request, and the limits on it. As in `urlward fetch`, the path "-" stands for
/// standard input.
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
  /// Together these end a transfer that stays below that many bytes a second for that long. If only
  /// one is given, the other is 1 byte a second, or 30 seconds.
  std::uint64_t speed_limit = 0;
  std::chrono::milliseconds speed_time{};

  /// If true, a redirect is the response.
  bool no_follow = false;
  /// If true, a POST goes on as a GET after a 301 or 302. Otherwise that is `method_changed`.
  bool follow_as_get = false;
  /// This is sent on every hop. If it is empty, none is sent.
  std::optional<std::string> user_agent{};
  /// The headers with these names follow a redirect to another origin.
  std::vector<std::string> kept_headers{};
  /// In place of `body`, the file with this path is sent, or this multipart/form-data body.
  std::optional<std::string> body_file{};
  std::vector<form_part> form{};
  /// These name the PEM files of a client certificate for the first origin, and of its private key
  /// if that is kept apart.
  std::optional<std::string> cert{};
  std::optional<std::string> key{};
  /// A client's `ca_file` wins over these.
  ca_locations ca{};
  /// If true, both connections of an FTP transfer need TLS.
  bool ssl_reqd = false;

  /// This takes the last response's body: first an empty piece, as soon as the head is there, and
  /// then each piece as it arrives. If it returns false, the transfer ends with success. `max_size`
  /// then limits what is read, and not what is declared.
  std::function<bool(const response& head, std::string_view piece)> stream{};
};

/// Sets members of a `request` by chained calls, for `client::transfer`.
class transfer_options {
 public:
  transfer_options& no_follow(bool on = true) { return set(&request::no_follow, on); }
  transfer_options& follow_as_get(bool on = true) { return set(&request::follow_as_get, on); }
  transfer_options& user_agent(std::string agent) {
    return set(&request::user_agent, std::move(agent));
  }
  transfer_options& keep_header(std::string_view name) {
    return add(&request::kept_headers, std::string{name});
  }
  transfer_options& body_file(std::string path) {
    return set(&request::body_file, std::move(path));
  }
  transfer_options& form(form_part part) { return add(&request::form, std::move(part)); }
  transfer_options& cert(std::string path) { return set(&request::cert, std::move(path)); }
  transfer_options& key(std::string path) { return set(&request::key, std::move(path)); }
  transfer_options& ca_from_environment() {
    return set(&request::ca, ca_locations::from_environment());
  }
  transfer_options& ssl_reqd(bool on = true) { return set(&request::ssl_reqd, on); }
  transfer_options& speed_limit(std::uint64_t bytes) { return set(&request::speed_limit, bytes); }
  transfer_options& speed_time(std::chrono::seconds time) {
    return set(&request::speed_time, time);
  }
  transfer_options& stream(decltype(request::stream) reader) {
    return set(&request::stream, std::move(reader));
  }

  [[nodiscard]] request applied_to(request base) const {
    for (const auto& edit : edits_) edit(base);
    return base;
  }

 private:
  transfer_options& set(auto member, auto value) {
    edits_.emplace_back([member, kept = std::move(value)](request& to) { to.*member = kept; });
    return *this;
  }
  transfer_options& add(auto member, auto item) {
    edits_.emplace_back(
        [member, kept = std::move(item)](request& to) { (to.*member).push_back(kept); });
    return *this;
  }

  std::vector<std::function<void(request&)>> edits_;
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

  /// This is `fetch`, for the request with those members set.
  result<response> transfer(const urlward::request& request, const transfer_options& options,
                            const fetch_handlers& handlers = {}) {
    return fetch(options.applied_to(request), handlers);
  }

  /// Returns the policy's decision on each hop of the latest request. During `on_hop`, the last one
  /// is for that hop. They are valid until the next hop or request.
  [[nodiscard]] std::span<const decision> decisions() const noexcept;

 private:
  struct state;
  std::unique_ptr<state> state_;
};

}  // namespace urlward
