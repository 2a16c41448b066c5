#include <unistd.h>

#include <filesystem>
#include <fstream>
#include <thread>

#include <gtest/gtest.h>

#include <urlward/urlward.hpp>

#include "domain/hsts/hsts.hpp"

namespace urlward::test {
namespace {

using namespace std::chrono_literals;
using domain::hsts_header;
using domain::parse_hsts_header;

constexpr std::array spellings{"github.com",     "GitHub.COM",       "github.com.",
                               "github.com..",   "github。com",      "github．com｡",
                               "%67ithub%2Ecom", "git\u00ADhub.com", "ｇithub.com",
                               "github.com%2e",  "gi\u200Bthub.com", "github%E3%80%82com"};

mapped_host host(std::string_view text) { return *parse_host(text); }

TEST(HstsHeader, Grammar) {
  EXPECT_EQ(parse_hsts_header("max-age=5"), (hsts_header{5, false}));
  EXPECT_EQ(parse_hsts_header(";; INCLUDEsubdomains\t; Max-Age = \"0\\5\" ;"),
            (hsts_header{5, true}));
  EXPECT_EQ(parse_hsts_header("x=\"a;includeSubDomains\"; max-age=5; preload"),
            (hsts_header{5, false}));
  EXPECT_EQ(parse_hsts_header("max-age=5; includeSubDomainsX"), (hsts_header{5, false}));
  EXPECT_EQ(parse_hsts_header("max-age=99999999999999999999999"), (hsts_header{UINT64_MAX, false}));
  for (const char* bad :
       {"", "includeSubDomains", "max-age", "max-age=", "max-age=\"\"", "max-age=-1", "max-age=1.5",
        "max-age=1000x", "max-age=1 2", "max-age=1; max-age=1", "max-age=1, max-age=2",
        "max-age=\"1", "max-age=1; includeSubDomains; includeSubDomains",
        "max-age=1; includeSubDomains=1", "max-age=1; x=", "max-age=1; =x",
        "max-age=1; x=\"\x01\""}) {
    EXPECT_EQ(parse_hsts_header(bad), std::nullopt) << bad;
  }
}

TEST(Preload, HostsSubdomainsAndTopLevelDomains) {
  for (const char* name : {"a.b.github.com", "anything.dev", "dev", "a..bank", "paypal.com"})
    EXPECT_TRUE(has_hsts(host(name))) << name;
  for (const char* name :
       {"notgithub.com", "github.com.example", "com", "x.paypal.com", "1.0.0.1", "."})
    EXPECT_FALSE(has_hsts(host(name))) << name;
  for (const char* name : spellings) EXPECT_TRUE(has_hsts(host(name))) << name;
  EXPECT_TRUE(has_hsts(host(std::string(100'000, 'a') + ".github.com")));
}

TEST(Preload, Upgrade) {
  const auto upgraded = [](std::string_view text, standard which = standard::whatwg) {
    const url target = *parse(text, which);
    return std::string{hsts_upgrade(target).href()};
  };
  EXPECT_EQ(upgraded("http://jo@github.com:80/a?b#c"), "https://jo@github.com/a?b#c");
  EXPECT_EQ(upgraded("http://github.com:443/"), "https://github.com/");
  EXPECT_EQ(upgraded("ws://github.com:8080/"), "wss://github.com:8080/");
  EXPECT_EQ(upgraded("HTTP://%47ithub.com:080", standard::rfc3986), "https://%47ithub.com:443");
  for (const char* same : {"http://app:8080/", "http://example.com/", "ftp://github.com/", "x:y"})
    EXPECT_EQ(upgraded(same), same);
}

class Store : public testing::Test {
 protected:
  void TearDown() override { std::filesystem::remove(path); }

  std::shared_ptr<hsts_store> open() {
    return *hsts_store::open(path, [this] { return now; });
  }
  static void learn(hsts_store& store, std::string_view name, std::string_view header) {
    ASSERT_TRUE(store.learn(host(name), header));
  }

  std::string path = testing::TempDir() + "urlward-hsts-" + std::to_string(getpid());
  std::chrono::sys_seconds now{1'800'000'000s};
};

TEST_F(Store, EverySpellingFindsEveryOther) {
  for (const char* stored : spellings) {
    std::filesystem::remove(path);
    learn(*open(), stored, "max-age=10");
    const std::shared_ptr<hsts_store> learned = open();
    std::ofstream{path} << stored << " \"unlimited\"\n";
    for (const auto& store : {learned, open()}) {
      for (const char* asked : spellings)
        EXPECT_TRUE(store->covers(host(asked))) << stored << asked;
    }
  }
}

TEST_F(Store, ExpirySubdomainsAndRemoval) {
  const std::shared_ptr<hsts_store> store = open();
  learn(*store, "a.test", "max-age=100; includeSubDomains");
  learn(*store, "b.a.test", "max-age=200");
  learn(*store, "c.a.test", "max-age=0");
  for (const char* name : {"a.test", "x.b.a.test", "c.a.test"})
    EXPECT_TRUE(open()->covers(host(name)));
  EXPECT_FALSE(store->covers(host("aa.test")));
  now += 100s;
  EXPECT_FALSE(store->covers(host("x.b.a.test")));
  EXPECT_TRUE(store->covers(host("b.a.test")));
  learn(*store, "b.a.test", "max-age=0");
  EXPECT_FALSE(store->covers(host("b.a.test")) || open()->covers(host("b.a.test")));
}

TEST_F(Store, RemovalReachesWhatAnotherProcessLearned) {
  const std::shared_ptr<hsts_store> first = open();
  learn(*open(), "a.test", "max-age=100");
  learn(*first, "a.test", "max-age=0");
  EXPECT_FALSE(open()->covers(host("a.test")));
}

TEST_F(Store, NoHostMakesTheFileUnreadable) {
  for (const char* name :
       {"127.0.0.1", "[::1]", "1.2.3.4..", ".a.test", "a\"b.test", "...", "xn--a.test"})
    learn(*open(), name, "max-age=100");
  EXPECT_TRUE(open()->covers(host("xn--a.test")));
  EXPECT_FALSE(open()->covers(host("a.test")));
}

TEST_F(Store, ThreadsAndStoresLoseNothing) {
  const std::shared_ptr<hsts_store> shared = open();
  const auto name = [](int n) { return 'h' + std::to_string(n) + ".test"; };
  std::vector<std::thread> threads;
  for (int first = 0; first < 40; first += 10) {
    threads.emplace_back([&, first, store = first < 20 ? shared : open()] {
      for (int n = first; n < first + 10; ++n) learn(*store, name(n), "max-age=100");
    });
  }
  for (std::thread& each : threads) each.join();
  for (int n = 0; n < 40; ++n) EXPECT_TRUE(open()->covers(host(name(n)))) << n;
}

TEST_F(Store, AsPeopleSaveIt) {
  using namespace std::string_literals;
  for (const std::string& text : {"\uFEFF# mine\r\n\r\n  a.test\t\"20300101 00:00:00\" \r\n"s,
                                  "#\ra.test \"unlimited\""s, "a.test \"319150101 00:00:00\""s,
                                  "\xFF\xFE"
                                  "a\0.\0t\0e\0s\0t\0 \0\"\0u\0n\0l\0i\0m\0i\0t\0e\0d\0\"\0"s}) {
    std::ofstream{path} << text;
    EXPECT_TRUE(open()->covers(host("a.test"))) << text;
  }
}

TEST(StoreInMemory, AFloodOfSubdomainsPushesOutOnlyItsOwn) {
  hsts_store store;
  const auto name = [](int n) { return host('h' + std::to_string(n) + ".flood.test"); };
  ASSERT_TRUE(store.learn(host("www.bank.test"), "max-age=600"));
  for (int n = 0; n < 60'000; ++n) ASSERT_TRUE(store.learn(name(n), "max-age=99999"));
  int kept = 0;
  for (int n = 0; n < 60'000; ++n) kept += store.covers(name(n)) ? 1 : 0;
  EXPECT_LE(kept, 50'000);
  EXPECT_GE(kept, 40'000);
  EXPECT_TRUE(store.covers(host("www.bank.test")));
}

TEST(HstsFile, DamageIsNamedByLine) {
  for (const std::string bad :
       {"a.test", "a.test 20300101", "a.test \"20301301 00:00:00\"", "a.test \"20300230 00:00:00\"",
        "a.test \"2030010x 00:00:00\"", "a/b \"unlimited\"", ". \"unlimited\"",
        "a.test \"unlimited\" x", "a.test\t0\t1\t1800000000\t100"}) {
    const result<domain::hsts_file> file = domain::parse_hsts_file("f", "# x\n" + bad);
    ASSERT_FALSE(file) << bad;
    EXPECT_TRUE(file.error().message.starts_with("f:2: "));
  }
}

TEST(HstsFile, WritingLosesNothing) {
  const std::string text =
      "# mine\n.a.test \"20300101 01:02:03\"\na.test \"unlimited\"\nb.test \"20280229 00:00:00\"\n";
  EXPECT_EQ(domain::write_hsts_file(*domain::parse_hsts_file("f", text), {}), text);
}

}  // namespace
}  // namespace urlward::test
