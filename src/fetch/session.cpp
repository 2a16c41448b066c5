#include "fetch/session.hpp"

#include <unistd.h>

#include "policy/policy.hpp"

namespace urlward::fetch {
namespace {

void close_handle(CURL* handle) {
  // A reset has cleared this option. Without it libcurl ignores SIGPIPE while it cleans up, and two
  // threads that do so at once leave the signal ignored.
  curl_easy_setopt(handle, CURLOPT_NOSIGNAL, 1L);
  curl_easy_cleanup(handle);
}

void start_libcurl() {
  static const CURLcode started = curl_global_init(CURL_GLOBAL_DEFAULT);
  if (started != CURLE_OK) throw std::runtime_error{"libcurl cannot start"};
}

std::optional<std::string> first_readable(std::initializer_list<const char*> paths) {
  for (const char* const path : paths) {
    if (path != nullptr && access(path, R_OK) == 0) return path;
  }
  return std::nullopt;
}

/// libcurl's own default is a path on the system where it was built, which may not be this one.
ca_locations find_system_ca_certificates() {
  start_libcurl();
  const curl_version_info_data& built = *curl_version_info(CURLVERSION_NOW);
  std::optional<std::string> file = first_readable({
      built.cainfo,
      "/etc/ssl/certs/ca-certificates.crt",                 // Debian, Alpine and Arch
      "/etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem",  // Fedora and RHEL
      "/etc/ssl/ca-bundle.pem",                             // SUSE
      "/etc/ssl/cert.pem",                                  // macOS and the BSDs
  });
  // With a folder beside the file, libcurl would read both anew for each connection.
  if (file) return {.file = std::move(file)};
  return {.folder = first_readable({built.capath, "/etc/ssl/certs"})};
}

}  // namespace

session::session(policy client_rules, client_options given)
    : rules(std::move(client_rules)), options(std::move(given)) {
  if (options.proxy) proxy = proxy::parse(*options.proxy, options.no_proxy);
  if (!options.hsts) options.hsts = detail::hsts_store_of(rules);
  if (!options.hsts) options.hsts = std::make_shared<hsts_store>();
}

ca_locations session::ca_certificates(const request& outgoing) const {
  if (options.ca_file) return {.file = options.ca_file};
  if (outgoing.ca.file) return outgoing.ca;
  static const ca_locations of_system = find_system_ca_certificates();
  if (!outgoing.ca.folder) return of_system;
  // As in curl, a folder from the environment adds to the system's file.
  return {of_system.file, outgoing.ca.folder, outgoing.ca.variables};
}

easy_handle new_handle() {
  start_libcurl();
  easy_handle handle{curl_easy_init(), close_handle};
  if (!handle) throw std::bad_alloc{};
  return handle;
}

}  // namespace urlward::fetch
