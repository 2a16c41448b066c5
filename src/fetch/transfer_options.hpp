// What a caller asks of one transfer. Nothing here needs libcurl.
#pragma once

#include <vector>

#include <urlward/fetch.hpp>

namespace urlward {
namespace fetch {

/// Says where the trusted CA certificates are.
struct ca_locations {
  std::optional<std::string> file{};
  /// As in OpenSSL, this may list several folders with colons between them.
  std::optional<std::string> folder{};
  /// Names the environment's variables that these came from, for messages.
  std::string variables{};
};

}  // namespace fetch

/// This stands behind `transfer_options`, which describes the members.
struct detail::transfer_settings {
  static const transfer_settings& of(const transfer_options& options) { return *options.settings_; }

  bool no_follow = false;
  bool follow_as_get = false;
  std::optional<std::string> user_agent{};
  /// These are in lower case.
  std::vector<std::string> kept_headers{};
  std::optional<std::string> body_file{};
  std::vector<form_part> form{};
  std::optional<std::string> cert{};
  std::optional<std::string> key{};
  fetch::ca_locations ca{};
  bool ssl_reqd = false;
  std::uint64_t speed_limit = 0;
  std::chrono::seconds speed_time{};
  std::function<bool(const response&, std::string_view)> reader{};
};

namespace fetch {

/// Refers to the arguments of one call of `client::transfer`.
struct arguments {
  const urlward::request& request;
  const detail::transfer_settings& settings;
  const fetch_handlers& handlers;

  [[nodiscard]] bool has_body() const {
    return request.body || settings.body_file || !settings.form.empty();
  }
};

}  // namespace fetch
}  // namespace urlward
