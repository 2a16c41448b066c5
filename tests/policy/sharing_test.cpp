// What may be shared between threads. .ci/full runs this under ThreadSanitizer.
#include <future>
#include <latch>

#include <gtest/gtest.h>

#include <urlward/urlward.hpp>

#include "policy/outgoing.hpp"
#include "support/generator.hpp"

namespace urlward::test {
namespace {

TEST(Sharing, ALinterAPolicyAndAStoreServeManyThreads) {
  constexpr int thread_count = 4;
  const auto store = std::make_shared<hsts_store>();
  const linter checker{{.rules = std::vector(rules().begin(), rules().end()),
                        .protect = {*parse_host("example.com")},
                        .pattern_rules = {{"own", "a+b", "a message"}},
                        .hsts = store}};
  const policy terms{{.deny_regexes = {"/admin"}}};
  const policy guard{{.deny_hosts = {*parse_host_pattern("7.test")}}};
  const auto judge_many = [&](const std::string& own_host) {
    url_generator generate{21};
    std::string told;
    for (int i = 0; i < 2000; ++i) {
      const mapped_host learned = *parse_host(own_host + std::to_string(i) + ".learned.test");
      EXPECT_TRUE(store->learn(learned, "max-age=600") && store->covers(learned));
      const std::string origin = "https://" + std::to_string(i / 2 % 20) + ".test";
      EXPECT_EQ(detail::is_sent_as_given(guard, {origin, "/"}), origin != "https://7.test");
      const std::string text = i % 100 == 0 ? "http://gíthub.faß.com/admin" : generate.any();
      for (const finding& each : checker.lint(text)) told += each.message;
      for (const finding& each : terms.check(text, {.offline = true, .hsts = store.get()}).reasons)
        told += each.message;
    }
    return told;
  };

  // They start together and before anything else, so that they race for what is made at first use.
  std::latch start{thread_count};
  std::vector<std::future<std::string>> results;
  for (int i = 0; i < thread_count; ++i) {
    results.push_back(std::async(std::launch::async, [&, i] {
      start.arrive_and_wait();
      return judge_many("t" + std::to_string(i) + "-");
    }));
  }
  for (const auto& each : results) each.wait();
  const std::string alone = judge_many("alone");
  EXPECT_FALSE(alone.empty());
  for (auto& each : results) EXPECT_TRUE(each.get() == alone);
}

}  // namespace
}  // namespace urlward::test
