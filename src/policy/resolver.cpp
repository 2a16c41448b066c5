#include <netdb.h>
#include <pthread.h>

#include <atomic>
#include <future>
#include <thread>

#include <urlward/policy.hpp>

#include "domain/names.hpp"
#include "ip/socket_address.hpp"
#include "policy/policy.hpp"

namespace urlward {
namespace {

using dns_result = result<std::vector<ip_address>>;

// getaddrinfo cannot be stopped, so names that never answer would pile up threads without end.
constexpr int most_lookups = 1024;
std::atomic<int> running_lookups = 0;

using lookup_slot = std::unique_ptr<std::atomic<int>, void (*)(std::atomic<int>*)>;

/// Counts a look-up for as long as the slot lives. Returns null when too many are running.
lookup_slot take_slot() {
  // A child process has none of its parent's threads, so nothing there would count them down.
  [[maybe_unused]] static const int registered =
      pthread_atfork(nullptr, nullptr, [] { running_lookups = 0; });
  lookup_slot slot{&running_lookups, [](std::atomic<int>* count) { --*count; }};
  if (++running_lookups > most_lookups) slot.reset();
  return slot;
}

error failure(std::string message) { return {errc::lookup_failed, {}, std::move(message)}; }

dns_result look_up(const std::string& name) {
  addrinfo hints{};
  hints.ai_socktype = SOCK_STREAM;
  addrinfo* first = nullptr;
  const int code = getaddrinfo(name.c_str(), nullptr, &hints, &first);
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

}  // namespace

dns_result look_up_and_wait(const mapped_host& name) {
  const std::string_view last = domain::last_labels(domain::without_trailing_dots(name.ascii()), 1);
  // RFC 7686 and RFC 6761: neither kind of name may reach a name server.
  if (last == "onion") return failure("an .onion name is not in the DNS");
  return look_up(std::string{last == "localhost" ? last : name.ascii()});
}

dns_result system_resolver(const mapped_host& name, std::uint16_t /*port*/,
                           std::chrono::milliseconds timeout) {
  std::packaged_task<dns_result()> task{[name] { return look_up_and_wait(name); }};
  std::future<dns_result> pending = task.get_future();
  lookup_slot slot = take_slot();
  if (!slot) return failure("too many look-ups are still running");
  try {
    std::thread{[task = std::move(task), slot = std::move(slot)]() mutable { task(); }}.detach();
  } catch (const std::system_error& cause) {
    return failure(std::string{"there is no thread for it: "} + cause.what());
  }
  // A longer wait could overflow the clock.
  const auto wait = std::min<std::chrono::milliseconds>(timeout, std::chrono::hours{24});
  if (pending.wait_for(wait) != std::future_status::ready)
    return error{errc::timed_out, {}, "the time ran out"};
  return pending.get();
}

}  // namespace urlward
