#include "proxy/resolver_pool.hpp"

#include <condition_variable>
#include <deque>
#include <map>
#include <mutex>
#include <thread>

#include "policy/policy.hpp"

namespace urlward::proxy {
namespace {

constexpr std::size_t most_threads = 1024;
constexpr std::chrono::seconds idle_life{30};

}  // namespace

struct resolver_pool::state {
  struct waiter {
    std::weak_ptr<void> owner;
    callback on_answer;
  };

  void work() {
    std::unique_lock held{lock};
    while (wake.wait_for(held, idle_life, [&] { return is_closed || !queue.empty(); }) &&
           !is_closed) {
      const mapped_host name = std::move(queue.front());
      queue.pop_front();
      held.unlock();
      const dns_result answer = look_up_and_wait(name);
      held.lock();
      if (const auto entry = waiting.extract(std::string{name.ascii()})) {
        for (const waiter& each : entry.mapped()) each.on_answer(answer);
      }
    }
    --threads;
  }

  std::mutex lock;
  std::condition_variable wake;
  std::deque<mapped_host> queue;
  /// This has each name that is queued or being looked up.
  std::map<std::string, std::vector<waiter>> waiting;
  std::size_t threads = 0;
  bool is_closed = false;
};

resolver_pool::resolver_pool() : state_(std::make_shared<state>()) {}

resolver_pool::~resolver_pool() {
  const std::scoped_lock held{state_->lock};
  state_->is_closed = true;
  state_->waiting.clear();
  state_->wake.notify_all();
}

void resolver_pool::look_up(const mapped_host& name, std::weak_ptr<void> owner,
                            callback on_answer) {
  const std::scoped_lock held{state_->lock};
  std::string key{name.ascii()};
  if (!state_->waiting.contains(key)) {
    if (state_->threads <= state_->waiting.size()) {
      try {
        if (state_->threads == most_threads)
          throw std::system_error{EAGAIN, std::generic_category()};
        std::thread{&state::work, state_}.detach();
      } catch (const std::system_error&) {
        on_answer(error{errc::lookup_failed, {}, "too many look-ups are still running"});
        return;
      }
      ++state_->threads;
    }
    state_->queue.push_back(name);
    state_->wake.notify_one();
  }
  std::vector<state::waiter>& waiters = state_->waiting[std::move(key)];
  // Those who gave up on a name that never answers would pile up. The oldest give up first.
  if (!waiters.empty() && waiters.front().owner.expired())
    std::erase_if(waiters, [](const state::waiter& each) { return each.owner.expired(); });
  waiters.push_back({std::move(owner), std::move(on_answer)});
}

}  // namespace urlward::proxy
