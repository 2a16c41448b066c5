// liburlward-fetch: the options of a transfer that `request` lacks. See docs/fetch.md.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include <urlward/export.h>

namespace urlward {

struct response;

namespace detail {
struct transfer_settings;
}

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

/// Holds further options for `client::transfer`, which checks them. Each means the same as the flag
/// of `urlward fetch` with that name. As there, the path "-" stands for standard input.
class URLWARD_API transfer_options {
 public:
  transfer_options();
  transfer_options(const transfer_options& other);
  transfer_options& operator=(const transfer_options& other);
  ~transfer_options();

  /// Makes a redirect the response, in place of following it.
  transfer_options& no_follow(bool on = true);
  /// Lets a POST go on as a GET after a 301 or 302, which is otherwise the error `method_changed`.
  transfer_options& follow_as_get(bool on = true);
  /// Sets the User-Agent of every hop. If it is empty, none is sent.
  transfer_options& user_agent(std::string agent);
  /// Lets one more of the request's headers follow a redirect to another origin.
  transfer_options& keep_header(std::string_view name);

  /// Sends the file with this path as the body, as `--data-binary @FILE` does.
  transfer_options& body_file(std::string path);
  /// Adds a part to a multipart/form-data body.
  transfer_options& form(form_part part);

  /// Offers the client certificate in this PEM file to the first origin.
  transfer_options& cert(std::string path);
  /// Names the PEM file with the certificate's private key, if that is kept apart.
  transfer_options& key(std::string path);
  /// Reads CURL_CA_BUNDLE, SSL_CERT_DIR and SSL_CERT_FILE now. A client's `ca_file` wins over them.
  transfer_options& ca_from_environment();
  /// Requires TLS on both connections of an FTP transfer.
  transfer_options& ssl_reqd(bool on = true);

  /// Together these end a transfer that stays below that speed for that long. 0 stands for not
  /// given. If only one is given, the other is 1 byte a second, or 30 seconds.
  transfer_options& speed_limit(std::uint64_t bytes_a_second);
  transfer_options& speed_time(std::chrono::seconds time);

  /// Passes the last response's body to `reader`, in place of `on_body`: first an empty piece, as
  /// soon as the head is there, and then each piece as it arrives. If the reader returns false, the
  /// transfer ends with success. `max_size` then limits what is read, and not what is declared.
  transfer_options& stream(
      std::function<bool(const response& head, std::string_view piece)> reader);

 private:
  friend detail::transfer_settings;

  std::unique_ptr<detail::transfer_settings> settings_;
};

}  // namespace urlward
