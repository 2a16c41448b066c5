// Runs the proxy on a thread of its own, so that the main thread can wait for signals.
#pragma once

#include <atomic>
#include <future>

#include "options/proxy.hpp"
#include "options/static_resolver.hpp"
#include "process/signals.hpp"

namespace urlward::cli {

class proxy_thread {
 public:
  proxy_thread(proxy::server_sockets sockets, proxy::service_rules service,
               const static_resolver& resolver, proxy::server_options options);
  proxy_thread(const proxy_thread&) = delete;
  proxy_thread& operator=(const proxy_thread&) = delete;
  ~proxy_thread();

  proxy::server& server() { return server_; }

  /// The main thread is woken when the server ends. If an exception ended it, this throws that.
  bool has_ended();
  /// This is known once the server has ended.
  [[nodiscard]] std::size_t cut_transfers() const { return cut_transfers_; }

 private:
  proxy::server server_;
  std::atomic<bool> has_ended_ = false;
  std::future<std::size_t> outcome_;
  std::size_t cut_transfers_ = 0;
};

}  // namespace urlward::cli
