// Runs the proxy on a thread of its own, so that the main thread can wait for signals.
#pragma once

#include <atomic>
#include <csignal>
#include <future>

#include "options/proxy.hpp"
#include "options/static_resolver.hpp"

namespace urlward::cli {

/// Blocks these signals and SIGCHLD, so that they can be waited for. Make it before any thread.
class blocked_signals {
 public:
  explicit blocked_signals(std::initializer_list<int> numbers);

  [[nodiscard]] siginfo_t wait() const;
  /// Gives a forked child the mask from before.
  void restore() const;

 private:
  sigset_t blocked_{};
  sigset_t before_{};
};

class proxy_thread {
 public:
  proxy_thread(io::descriptor listening, const policy& rules, const static_resolver& resolver,
               proxy::server_options options);
  proxy_thread(const proxy_thread&) = delete;
  proxy_thread& operator=(const proxy_thread&) = delete;
  ~proxy_thread();

  proxy::server& server() { return server_; }

  /// The process gets a SIGCHLD when the server ends. If an exception ended it, this throws that.
  bool has_ended();

 private:
  proxy::server server_;
  std::atomic<bool> has_ended_ = false;
  std::future<void> outcome_;
};

}  // namespace urlward::cli
