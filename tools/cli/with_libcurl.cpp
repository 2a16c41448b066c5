#include <cstdlib>

#include "fetch/options.hpp"
#include "transfer.hpp"

namespace urlward::cli {

void require_libcurl(std::string_view /*command*/, arguments /*args*/) {
  // libcurl would write every session's keys there.
  unsetenv("SSLKEYLOGFILE");  // NOLINT(concurrency-mt-unsafe): there is one thread so far
}

bool can_have_libcurl() { return true; }

std::string libcurl_version() { return fetch::libcurl_version(); }

result<response> transfer(const policy& rules, const client_options& options,
                          const request& outgoing, const fetch_handlers& handlers) {
  return client{rules, options}.fetch(outgoing, handlers);
}

}  // namespace urlward::cli
