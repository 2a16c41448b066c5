#include "fetch/options.hpp"

#include <cstdlib>

namespace urlward {

std::vector<text::option> fetch::options_of(request& to) {
  using number = text::option::number;
  return {
      {"-X,--request", "METHOD", "Use this method (default: GET, or POST with a body)", &to.method,
       "method"},
      {"--request-target", "TARGET", "Send this in the first request, in place of the path",
       &to.target},
      {"--keep-header", "NAME", "Let this header follow a redirect to another origin",
       &to.kept_headers},
      {"-A,--user-agent", "TEXT", "Send this User-Agent on every hop", &to.user_agent},
      {"--compressed", "", "Ask for a compressed body, and decode it", &to.compressed},
      {"--fail", "", "Fail if the HTTP status is 400 or more", &to.fail},
      {"--no-follow", "", "Take a redirect as the response, and do not follow it", &to.no_follow},
      {"--follow-as-get", "", "Let a POST go on as a GET, without its body, after a 301 or 302",
       &to.follow_as_get},
      {"-E,--cert", "FILE", "Offer the client certificate in this PEM file to the first origin",
       &to.cert},
      {"--key", "FILE", "Take the certificate's private key from this PEM file", &to.key},
      {"--ssl-reqd", "", "Require TLS for FTP", &to.ssl_reqd},
      {"--connect-timeout", "SECONDS", "Time limit for each DNS look-up and each connection",
       &to.connect_timeout},
      {"-m,--max-time", "SECONDS", "Time limit in all, with redirects and retries", &to.max_time},
      {"--max-filesize", "BYTES", "Size limit for the body, after decompression", &to.max_size,
       "max_size"},
      {"-Y,--speed-limit", "BYTES",
       "Fail below this many bytes a second, over --speed-time or 30 seconds", &to.speed_limit},
      {"-y,--speed-time", "SECONDS", "Fail after this long below --speed-limit, or without a byte",
       &to.speed_time},
      {"--max-redirs", "N", "Follow at most this many redirects",
       number{&to.max_redirects, 0, 1000}, "max_redirects"},
      {"--retry", "N", "Retry this many times after a temporary failure",
       number{&to.retries, 0, 1000}, "retries"},
  };
}

ca_locations ca_locations::from_environment() {
  ca_locations found;
  const auto read = [&](const char* variable, std::optional<std::string>& into) {
    // NOLINTNEXTLINE(concurrency-mt-unsafe): this is why the caller chooses when they are read
    const char* const value = std::getenv(variable);
    if (value == nullptr || *value == '\0') return false;
    into = value;
    found.variables.append(found.variables.empty() ? "" : " and ") += variable;
    return true;
  };
  if (!read("CURL_CA_BUNDLE", found.file)) {
    read("SSL_CERT_DIR", found.folder);
    read("SSL_CERT_FILE", found.file);
  }
  return found;
}

}  // namespace urlward
