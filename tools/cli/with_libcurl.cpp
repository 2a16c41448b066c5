#include <cstdlib>

#include "transfer.hpp"

namespace urlward::cli {

void require_libcurl(std::string_view /*command*/, arguments /*args*/) {
  // libcurl would write every session's keys there.
  unsetenv("SSLKEYLOGFILE");  // NOLINT(concurrency-mt-unsafe): there is one thread so far
}

bool can_have_libcurl() { return true; }

std::string libcurl_version() { return detail::libcurl_version(); }

result<response> transfer(const policy& rules, const client_options& options,
                          const request& outgoing, const transfer_options& further,
                          const transfer_handlers& handlers) {
  client sender{rules, options};
  fetch_handlers all = static_cast<const fetch_handlers&>(handlers);
  all.on_hop = [&](const hop& next) { handlers.on_decision(next, sender.decisions().back()); };
  return sender.transfer(outgoing, further, all);
}

}  // namespace urlward::cli
