// Look-ups on the library's threads. In libuv's small pool, a few dead names would hold up all
// others.
#include "policy/lookup.hpp"

#include <mutex>

#include "node/addon.hpp"
#include "text/usage_error.hpp"

namespace urlward::node {
namespace {

class pending_lookup : public std::enable_shared_from_this<pending_lookup> {
 public:
  /// The callback gets the addresses, or else a message.
  void start(const mapped_host& name, const Napi::Function& callback) {
    call_ = Napi::ThreadSafeFunction::New(
        callback.Env(), callback, "urlward.lookup", 0, 1,
        [self = shared_from_this()](Napi::Env /*env*/) { self->close(); });
    work_ = std::make_unique<lookup>(name, [weak = weak_from_this()] {
      if (const auto self = weak.lock()) self->wake();
    });
  }

 private:
  /// A worker may end while its look-up is still running.
  void close() {
    const std::scoped_lock held{lock_};
    is_open_ = false;
  }

  void wake() {
    const auto deliver = [self = shared_from_this()](Napi::Env env, Napi::Function callback) {
      callback.Call({self->answer(env)});
    };
    const std::scoped_lock held{lock_};
    if (is_open_ && call_.NonBlockingCall(deliver) == napi_ok) call_.Release();
  }

  Napi::Value answer(Napi::Env env) const try {
    const dns_result found = work_->answer();
    return found ? from_addresses(env, *found) : from_text(env, found.error().message);
  } catch (const std::exception& fault) {
    return from_text(env, fault.what());
  }

  std::mutex lock_;
  bool is_open_ = true;
  Napi::ThreadSafeFunction call_;
  std::unique_ptr<lookup> work_;
};

Napi::Value look_up(const arguments& given) {
  std::make_shared<pending_lookup>()->start(text::or_throw(parse_host(to_text(given[0], "a host"))),
                                            given[1].As<Napi::Function>());
  return {};
}

}  // namespace

void bind_lookup(Napi::Object& exports) { define(exports, "lookUp", look_up); }

}  // namespace urlward::node
