#include "policy/lookup.hpp"

#include <netdb.h>
#include <pthread.h>
#include <sys/resource.h>

#include <algorithm>
#include <array>
#include <condition_variable>
#include <deque>
#include <future>
#include <thread>
#include <unordered_map>

#include "domain/names.hpp"
#include "ip/socket_address.hpp"

namespace urlward {

struct lookup::job {
  std::string key;
  std::string site;
  std::function<dns_result()> ask;
  std::chrono::steady_clock::time_point start = std::chrono::steady_clock::now();
  std::promise<dns_result> promise{};
  std::shared_future<dns_result> future = promise.get_future();
  /// The pool's lock guards this.
  std::list<std::weak_ptr<callback>> waiters{};
};

namespace {

using namespace std::chrono_literals;
using job_pointer = std::shared_ptr<lookup::job>;

constexpr rlim_t most_lookups = 4096;
/// A program that is about to fork should soon have no thread of ours.
constexpr auto idle_life = 200ms;
/// The system's resolver gives up sooner. A user's own that hangs must not bar a name for ever.
constexpr auto shared_for = 60s;

error failure(std::string message) { return {errc::lookup_failed, {}, std::move(message)}; }

dns_result ask_system(const std::string& name) {
  const std::string last{domain::last_labels(domain::without_trailing_dots(name), 1)};
  // RFC 7686 and RFC 6761: neither kind of name may reach a name server.
  if (last == "onion") return failure("an .onion name is not in the DNS");
  addrinfo hints{};
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* first = nullptr;
  const int code =
      getaddrinfo((last == "localhost" ? last : name).c_str(), nullptr, &hints, &first);
  if (code == EAI_MEMORY) throw std::bad_alloc{};
  if (code == EAI_AGAIN) return failure("the name server does not answer");
  if (code != 0) return failure(code == EAI_NONAME ? "there is no such name" : gai_strerror(code));
  const std::unique_ptr<addrinfo, decltype(&freeaddrinfo)> owner{first, freeaddrinfo};
  std::vector<ip_address> addresses;
  for (const addrinfo* each = first; each != nullptr; each = each->ai_next) {
    if (const auto peer = ip::read_socket_address(each->ai_addr))
      addresses.push_back(peer->address);
  }
  return addresses;
}

// No code of a caller's runs under this lock, not even a destructor, since it may want the GIL.
std::mutex pool_lock;

/// Gives each look-up a thread at once, so that slow ones hold no other back.
class lookup_pool {
 public:
  /// The pool is never destroyed, since its threads may outlast `main`.
  static lookup_pool& get() {
    static lookup_pool* pool = [] {
      pthread_atfork([] { pool_lock.lock(); }, [] { pool_lock.unlock(); },
                     [] {
                       // A child has none of the threads that would end its parent's look-ups.
                       pool = new lookup_pool{pool};
                       pool_lock.unlock();
                     });
      return new lookup_pool{nullptr};
    }();
    return *pool;
  }

  /// Returns the look-up to wait for, which may be an earlier one. The caller holds the lock.
  result<job_pointer> join(const job_pointer& wanted) {
    const auto same = by_key_.find(wanted->key);
    if (same != by_key_.end()) {
      job_pointer running = same->second.lock();
      if (wanted->start < running->start + shared_for) return running;
    }
    if (running_ >= limit_for(*wanted)) return failure("too many look-ups are still running");
    try {
      if (threads_ == running_) {
        std::thread{&lookup_pool::work, this}.detach();
        ++threads_;
      }
    } catch (const std::system_error& cause) {
      return failure(std::string{"there is no thread for it: "} + cause.what());
    }
    by_key_[wanted->key] = wanted;
    ++by_site_[wanted->site];
    ++running_;
    queue_.push_back(wanted);
    wake_.notify_one();
    return wanted;
  }

 private:
  explicit lookup_pool(const lookup_pool* parents) : parents_(parents) {}

  /// The likelier a name is to answer, the more of the threads it may take. So dead names leave
  /// room for other sites, and dead sites for the names that work.
  std::size_t limit_for(const lookup::job& wanted) {
    // Each look-up needs a socket.
    rlimit files{};
    getrlimit(RLIMIT_NOFILE, &files);
    const std::size_t most = std::min(files.rlim_cur, most_lookups);
    const std::size_t hash = std::hash<std::string>{}(wanted.key);
    if (answered_[hash % answered_.size()] == hash) return most;
    return by_site_.contains(wanted.site) ? most / 2 : most / 4 * 3;
  }

  void work() {
    std::unique_lock held{pool_lock};
    while (wake_.wait_for(held, idle_life, [this] { return !queue_.empty(); })) {
      job_pointer next = std::move(queue_.front());
      queue_.pop_front();
      held.unlock();
      run(std::move(next));
      held.lock();
      --running_;
    }
    --threads_;
  }

  void run(job_pointer&& given) {
    const job_pointer own = std::move(given);
    std::optional<dns_result> answer;
    std::exception_ptr thrown;
    try {
      answer = own->ask();
    } catch (...) {
      thrown = std::current_exception();
    }
    // This comes first, so that whoever has seen the answer gets a new one by asking again.
    const auto waiters = retire(own, answer && *answer);
    if (answer) {
      own->promise.set_value(*std::move(answer));
    } else {
      own->promise.set_exception(thrown);
    }
    for (const auto& each : waiters) {
      if (const auto on_answer = each.lock()) (*on_answer)();
    }
  }

  std::vector<std::weak_ptr<lookup::callback>> retire(const job_pointer& done, bool has_addresses) {
    const std::size_t hash = std::hash<std::string>{}(done->key);
    const std::scoped_lock held{pool_lock};
    if (has_addresses) answered_[hash % answered_.size()] = hash;
    const auto same = by_key_.find(done->key);
    if (same != by_key_.end() && same->second.lock() == done) by_key_.erase(same);
    if (--by_site_[done->site] == 0) by_site_.erase(done->site);
    return {done->waiters.begin(), done->waiters.end()};
  }

  /// This keeps a leak checker from reporting what a child has inherited.
  [[maybe_unused]] const lookup_pool* parents_;
  std::condition_variable wake_;
  std::deque<job_pointer> queue_;
  std::unordered_map<std::string, std::weak_ptr<lookup::job>> by_key_;
  std::unordered_map<std::string, std::size_t> by_site_;
  /// This holds the hashes of keys that had addresses lately.
  std::array<std::size_t, 4096> answered_{};
  std::size_t running_ = 0;
  std::size_t threads_ = 0;
};

}  // namespace

lookup::lookup(const mapped_host& name, callback on_answer)
    : lookup(name, {"", std::bind_front(ask_system, std::string{name.ascii()})},
             std::move(on_answer)) {}

lookup::lookup(const mapped_host& name, source from, callback on_answer) {
  const std::string_view site = domain::last_labels(domain::without_trailing_dots(name.ascii()), 2);
  const auto wanted = std::make_shared<job>(
      job{std::string{name.ascii()} + ' ' + from.id, std::string{site}, std::move(from.ask)});
  if (on_answer) on_answer_ = std::make_shared<callback>(std::move(on_answer));
  lookup_pool& pool = lookup_pool::get();
  std::unique_lock held{pool_lock};
  const result<job_pointer> joined = pool.join(wanted);
  job_ = joined ? *joined : wanted;
  if (joined && on_answer_) place_ = job_->waiters.insert(job_->waiters.end(), on_answer_);
  held.unlock();
  if (joined) return;
  job_->promise.set_value(joined.error());
  if (on_answer_) (*on_answer_)();
}

lookup::~lookup() {
  if (!place_) return;
  const std::scoped_lock held{pool_lock};
  job_->waiters.erase(*place_);
}

bool lookup::wait_for(std::chrono::milliseconds limit) const {
  // A longer wait could overflow the clock.
  const auto wait = std::min<std::chrono::milliseconds>(limit, 24h);
  return job_->future.wait_for(wait) == std::future_status::ready;
}

dns_result lookup::answer() const {
  if (!wait_for(0ms)) return error{errc::timed_out, {}, "the time ran out"};
  return job_->future.get();
}

dns_result system_resolver(const mapped_host& name, std::uint16_t /*port*/,
                           std::chrono::milliseconds timeout) {
  const lookup pending{name};
  static_cast<void>(pending.wait_for(timeout));
  return pending.answer();
}

}  // namespace urlward
