#include "process/proxy_thread.hpp"

#include <sys/resource.h>

#include <algorithm>

namespace urlward::cli {
namespace {

/// Takes all the descriptors that the system grants, and keeps the connections within them.
proxy::server_options completed(proxy::server_options options, const static_resolver& resolver) {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  const rlimit raised{files.rlim_max, files.rlim_max};
  if (setrlimit(RLIMIT_NOFILE, &raised) == 0) files = raised;
  // A connection has two sockets, and a fifth of all is left for look-ups and files.
  options.max_connections = std::clamp<rlim_t>(files.rlim_cur / 5 * 2, 1, options.max_connections);
  options.fixed_addresses = std::bind_front(&static_resolver::find, resolver);
  return options;
}

}  // namespace

proxy_thread::proxy_thread(proxy::server_sockets sockets, proxy::service_rules service,
                           const static_resolver& resolver, proxy::server_options options)
    : server_(std::move(sockets), std::move(service), completed(std::move(options), resolver)) {
  outcome_ = std::async(std::launch::async, [this] {
    const auto announce = [](proxy_thread* self) {
      self->has_ended_ = true;
      blocked_signals::wake();
    };
    const std::unique_ptr<proxy_thread, decltype(announce)> at_the_end{this, announce};
    return server_.run();
  });
}

proxy_thread::~proxy_thread() { server_.stop(); }

bool proxy_thread::has_ended() {
  if (!has_ended_) return false;
  if (outcome_.valid()) cut_transfers_ = outcome_.get();
  return true;
}

}  // namespace urlward::cli
