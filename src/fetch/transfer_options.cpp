#include "fetch/transfer_options.hpp"

#include <cstdlib>

#include "text/ascii.hpp"

namespace urlward {

using detail::transfer_settings;

transfer_options::transfer_options() : settings_(std::make_unique<transfer_settings>()) {}

transfer_options::transfer_options(const transfer_options& other)
    : settings_(std::make_unique<transfer_settings>(*other.settings_)) {}

transfer_options& transfer_options::operator=(const transfer_options& other) {
  if (this != &other) *settings_ = *other.settings_;
  return *this;
}

transfer_options::~transfer_options() = default;

transfer_options& transfer_options::no_follow(bool on) {
  settings_->no_follow = on;
  return *this;
}

transfer_options& transfer_options::follow_as_get(bool on) {
  settings_->follow_as_get = on;
  return *this;
}

transfer_options& transfer_options::user_agent(std::string agent) {
  settings_->user_agent = std::move(agent);
  return *this;
}

transfer_options& transfer_options::keep_header(std::string_view name) {
  settings_->kept_headers.push_back(text::lowered(name));
  return *this;
}

transfer_options& transfer_options::body_file(std::string path) {
  settings_->body_file = std::move(path);
  return *this;
}

transfer_options& transfer_options::form(form_part part) {
  settings_->form.push_back(std::move(part));
  return *this;
}

transfer_options& transfer_options::cert(std::string path) {
  settings_->cert = std::move(path);
  return *this;
}

transfer_options& transfer_options::key(std::string path) {
  settings_->key = std::move(path);
  return *this;
}

transfer_options& transfer_options::ca_from_environment() {
  fetch::ca_locations& ca = settings_->ca = {};
  const auto read = [&](const char* variable, std::optional<std::string>& into) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): this is why the caller chooses when they are read
    const char* const value = std::getenv(variable);
    if (value == nullptr || *value == '\0') return false;
    into = value;
    ca.variables.append(ca.variables.empty() ? "" : " and ") += variable;
    return true;
  };
  if (!read("CURL_CA_BUNDLE", ca.file)) {
    read("SSL_CERT_DIR", ca.folder);
    read("SSL_CERT_FILE", ca.file);
  }
  return *this;
}

transfer_options& transfer_options::ssl_reqd(bool on) {
  settings_->ssl_reqd = on;
  return *this;
}

transfer_options& transfer_options::speed_limit(std::uint64_t bytes_a_second) {
  settings_->speed_limit = bytes_a_second;
  return *this;
}

transfer_options& transfer_options::speed_time(std::chrono::seconds time) {
  settings_->speed_time = time;
  return *this;
}

transfer_options& transfer_options::stream(
    std::function<bool(const response&, std::string_view)> reader) {
  settings_->reader = std::move(reader);
  return *this;
}

}  // namespace urlward
