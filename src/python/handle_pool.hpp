// Idle libcurl handles, with their connections and CA certificates. The GIL guards a pool.
#pragma once

#include <unistd.h>

#include <algorithm>
#include <string>
#include <vector>

#include "fetch/session.hpp"

namespace urlward::python {

class handle_pool {
 public:
  handle_pool() = default;
  handle_pool(const handle_pool&) = delete;
  handle_pool& operator=(const handle_pool&) = delete;
  ~handle_pool() { forget_inherited(); }

  /// Returns the handle that was put back last under this key, or a new one.
  fetch::easy_handle take(const std::string& key) {
    forget_inherited();
    const auto found = std::ranges::find(idle_, key, &entry::key);
    if (found == idle_.end()) return fetch::new_handle();
    fetch::easy_handle handle = std::move(found->handle);
    idle_.erase(found);
    return handle;
  }

  void put_back(std::string key, fetch::easy_handle handle) {
    idle_.insert(idle_.begin(), {std::move(key), std::move(handle)});
    if (idle_.size() > most_idle) idle_.pop_back();
  }

 private:
  static constexpr std::size_t most_idle = 64;

  struct entry {
    std::string key;
    fetch::easy_handle handle;
  };

  /// After a fork the connections are still the parent's, so a child may not even close them.
  void forget_inherited() noexcept {
    if (owner_ == getpid()) return;
    owner_ = getpid();
    for (entry& each : idle_) each.handle.get_deleter() = [](CURL* /*of_parent*/) {};
    idle_.clear();
  }

  std::vector<entry> idle_;
  pid_t owner_ = getpid();
};

}  // namespace urlward::python
