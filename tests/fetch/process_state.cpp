// Checks that the library leaves its process in order: process-state sigpipe|fork URL.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <future>
#include <iostream>

#include <urlward/fetch.hpp>

namespace {

void require(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error{otherwise};
}

bool ignores_sigpipe() {
  struct sigaction now{};
  sigaction(SIGPIPE, nullptr, &now);
  return now.sa_handler == SIG_IGN;
}

void use_short_lived_clients(const urlward::policy& rules, const std::string& url) {
  std::vector<std::future<void>> threads;
  threads.reserve(4);
  for (int i = 0; i < 4; ++i) {
    threads.push_back(std::async(std::launch::async, [&] {
      for (int round = 0; round < 200; ++round) {
        require(static_cast<bool>(urlward::client{rules}.fetch({.url = url})), "a fetch failed");
        require(!ignores_sigpipe(), "SIGPIPE is ignored");
      }
    }));
  }
  for (std::future<void>& each : threads) each.get();
}

void fork_with_pending_lookups(const urlward::policy& rules, const std::string& url) {
  using namespace std::chrono_literals;
  // Each name is under a site of its own, so that none leaves room for the next.
  const auto is_turned_away = [&](int number) {
    const std::string slow = "http://slow" + std::to_string(number) + ".test/";
    return rules.check(slow, {.timeout = 1ms}).reasons.at(0).message.ends_with("still running");
  };
  // The limit follows this one, and fewer threads take less time.
  const rlimit files{256, 256};
  setrlimit(RLIMIT_NOFILE, &files);
  require(rules.check(url).allowed, "the name does not resolve");
  for (int i = 0; i < 1000; ++i) require(!is_turned_away(0), "one name takes many threads");
  for (int i = 0; !is_turned_away(i); ++i) require(i < 256, "pending look-ups have no limit");
  require(rules.check(url).allowed, "dead names starve one that has answered");
  const pid_t child = fork();
  if (child == 0) _exit(rules.check(url).allowed && !is_turned_away(999) ? 0 : 1);
  int status = -1;
  require(waitpid(child, &status, 0) == child && status == 0, "the child cannot look a name up");
}

}  // namespace

int main(int count, char** values) try {
  if (count != 3) return 2;
  const std::string port{urlward::parse(values[2])->port().value_or("80")};
  const urlward::policy rules{{.allow_nets = {*urlward::parse_network("127.0.0.1")},
                               .allow_ports = {static_cast<std::uint16_t>(std::stoi(port))}}};
  if (std::string_view{values[1]} == "fork") {
    fork_with_pending_lookups(rules, values[2]);
    // The look-ups never end, and a leak check would wait for each of their threads.
    _exit(0);
  }
  use_short_lived_clients(rules, values[2]);
} catch (const std::exception& failure) {
  std::cerr << failure.what() << '\n';
  return 1;
}
