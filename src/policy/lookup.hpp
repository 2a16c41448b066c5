// Schedules every look-up of the process: those of checks, transfers, the proxy and Python.
#pragma once

#include <list>
#include <memory>

#include <urlward/policy.hpp>

namespace urlward {

using dns_result = result<std::vector<ip_address>>;

/// One caller's share in a look-up, which runs on another thread, since getaddrinfo blocks and
/// cannot be stopped. Callers who ask for a name at the same time share one look-up, and nothing is
/// cached. To give up, destroy this.
class lookup {
 public:
  /// A resolver other than the system's. Only look-ups with the same `id` are shared.
  struct source {
    std::string id;
    std::function<dns_result()> ask;
  };
  /// It is called once, on any thread, and perhaps just after its caller has given up. It must not
  /// throw.
  using callback = std::function<void()>;

  explicit lookup(const mapped_host& name, callback on_answer = {});
  lookup(const mapped_host& name, source from, callback on_answer = {});
  lookup(const lookup&) = delete;
  lookup& operator=(const lookup&) = delete;
  ~lookup();

  /// Returns whether the answer has come.
  [[nodiscard]] bool wait_for(std::chrono::milliseconds limit) const;
  /// Without an answer yet, this is `errc::timed_out`. It throws what the source threw.
  [[nodiscard]] dns_result answer() const;

  struct job;

 private:
  std::shared_ptr<callback> on_answer_;
  std::shared_ptr<job> job_;
  std::optional<std::list<std::weak_ptr<callback>>::iterator> place_;
};

}  // namespace urlward
