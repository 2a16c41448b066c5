// Look-ups on threads of their own, since getaddrinfo blocks. The pool grows with the number of
// names that are waited for, so that slow ones hold no other back.
#pragma once

#include <functional>
#include <memory>

#include <urlward/policy.hpp>

namespace urlward::proxy {

class resolver_pool {
 public:
  using dns_result = result<std::vector<ip_address>>;
  /// It is called on any thread, and must not block.
  using callback = std::function<void(const dns_result&)>;

  resolver_pool();
  resolver_pool(const resolver_pool&) = delete;
  resolver_pool& operator=(const resolver_pool&) = delete;
  /// No callback is called after this. A look-up cannot be stopped, and is left to end by itself.
  ~resolver_pool();

  /// Requests for a name that is being looked up share that look-up. Nothing is cached. The
  /// callback may be dropped once `owner` has expired.
  void look_up(const mapped_host& name, std::weak_ptr<void> owner, callback on_answer);

 private:
  struct state;
  std::shared_ptr<state> state_;
};

}  // namespace urlward::proxy
