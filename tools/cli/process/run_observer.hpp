// Keeps what `run` tells of its program's connections: messages, the log, and the learned hosts.
#pragma once

#include <set>

#include "io/atomic_file.hpp"
#include "options/proxy.hpp"
#include "output/terminal.hpp"
#include "process/log_queue.hpp"

namespace urlward::cli {

class run_observer {
 public:
  /// Opens the files, and sets the callbacks in `options.server`. Throws `usage_error`.
  run_observer(proxy_options& options, const text_style& style);
  run_observer(const run_observer&) = delete;
  run_observer& operator=(const run_observer&) = delete;
  ~run_observer() = default;

  // These are for the time after the proxy has ended.

  /// Writes all that is left. Returns false if something is lost. Throws `usage_error`.
  bool finish(bool has_succeeded, const blocked_signals& signals, blocked_signals::deadline until);
  [[nodiscard]] bool has_refused() const { return has_refused_; }

  log_queue messages{STDERR_FILENO};

 private:
  void note_decision(const proxy::event& seen);
  void note_unreachable(std::string_view server, std::string_view cause);
  void require_logged() const;

  text_style style_;
  io::descriptor log_file_;
  std::optional<log_queue> log_;
  std::optional<io::atomic_file> learn_file_;
  std::set<std::string> hosts_;
  std::set<std::string> earlier_hosts_;
  std::set<std::string> unreachable_;
  bool has_refused_ = false;
};

}  // namespace urlward::cli
