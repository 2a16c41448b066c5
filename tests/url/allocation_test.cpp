// A program of its own, since it replaces the allocators of C++ and of ICU.
#include <cstdlib>
#include <new>
#include <set>

#include <gtest/gtest.h>
#include <unicode/uclean.h>

#include <urlward/urlward.h>
#include <urlward/urlward.hpp>

#include "support/generator.hpp"

namespace {

std::size_t allocations = 0;
/// The number of the allocation that is to fail; 0 for none.
std::size_t failing = 0;

void* counted_reallocation(const void* /*context*/, void* memory, std::size_t size) {
  return ++allocations == failing ? nullptr : std::realloc(memory, size);
}
void* counted_allocation(const void* context, std::size_t size) {
  return counted_reallocation(context, nullptr, size);
}
void release(const void* /*context*/, void* memory) { std::free(memory); }

}  // namespace

[[gnu::noinline]] void* operator new(std::size_t size) {
  if (void* const memory = counted_allocation(nullptr, size)) return memory;
  throw std::bad_alloc{};
}
[[gnu::noinline]] void operator delete(void* memory) noexcept { release(nullptr, memory); }
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*size*/) noexcept {
  release(nullptr, memory);
}

namespace urlward::test {
namespace {

class Allocation : public testing::Test {
 protected:
  static void SetUpTestSuite() {
    UErrorCode status = U_ZERO_ERROR;
    u_setMemoryFunctions(nullptr, counted_allocation, counted_reallocation, release, &status);
    ASSERT_EQ(status, U_ZERO_ERROR);
  }

  template <class Work>
  static std::size_t count(const Work& work) {
    const std::size_t before = allocations;
    const bool succeeded = work();
    const std::size_t made = allocations - before;
    EXPECT_TRUE(succeeded);
    return made;
  }
};

TEST_F(Allocation, NoneForAnOrdinaryUrlEvenWithANewParser) {
  url_generator generate{7};
  const linter checker;
  for (int i = 0; i < 20'000; ++i) {
    const std::string text = generate.ordinary();
    for (const standard which : {standard::whatwg, standard::rfc3986}) {
      ASSERT_EQ(count([&] {
                  parser fresh{which};
                  return static_cast<bool>(fresh.parse(text));
                }),
                0U)
          << text;
    }
    // The linter looks inside Punycode, and at what may be a URL in the query.
    if (text.find("xn--") != std::string::npos) continue;
    if (text.find("//", text.find('?')) != std::string::npos) continue;
    // By chance a host is preloaded or starts with '-', or a path hides dots, and a finding has a
    // message.
    if (text.find("://-") != std::string::npos) continue;
    if (has_hsts(*parse_host(parse(text)->host().value_or("")))) continue;
    if (text.find("/.;") != std::string::npos || text.find("/..;") != std::string::npos) continue;
    ASSERT_EQ(count([&] { return checker.lint(text).empty(); }), 0U) << text;
  }
}

TEST_F(Allocation, OneForAnOwnedUrl) {
  EXPECT_EQ(count([] { return static_cast<bool>(parse("https://example.com/a/b?c")); }), 1U);
  EXPECT_EQ(count([] { return static_cast<bool>(parse("https://example.com")); }), 1U);
}

TEST_F(Allocation, NoneOnTheGeneralPathOnceTheParserIsWarm) {
  parser warm;
  const auto work = [&] { return static_cast<bool>(warm.parse("HTTP://jo@Example.com/a b/../c")); };
  EXPECT_GT(count(work), 0U);
  EXPECT_EQ(count(work), 0U);
}

std::string judge(const linter& checker, const policy& rules, const std::string& text) {
  std::string told;
  for (const finding& each : checker.lint_link(text, "Visit paypal.com")) told += each.message;
  const verdict found = rules.check(text, {.offline = true});
  for (const finding& each : found.reasons) told += each.message;
  if (found.url) told += normalize(*found.url, normal_level::key).href();
  if (const result<mapped_host> host = parse_host(explain(text).host.value_or("")))
    told += checker.display(*host);
  return told;
}

TEST_F(Allocation, AFailedOneIsAnExceptionAndNeverAnotherVerdict) {
  const linter checker{{.rules = std::vector(rules().begin(), rules().end()),
                        .protect = {*parse_host("example.com")}}};
  const policy terms{{.deny_hosts = {*parse_host_pattern(".bücher.example")}}};
  const std::string long_label(300, 'a');
  for (const std::string& text : std::vector<std::string>{
           "https://login.gíthub.com/é?utm_id=1", "http://FAß.Σ.ẞ.example/%2e%2e/",
           "https://a.BÜCHER。example/", "http://[64:ff9b::a00:1]/", "https://paypal.com@0x7f.1/",
           "https://xn--a.א1.☕/\u200B", "http://github.com/a/../b",
           "https://Ǆ" + long_label + "e\u0301.ｅxample/"}) {
    const std::string expected = judge(checker, terms, text);
    const std::size_t needed = count([&] { return !judge(checker, terms, text).empty(); });
    ASSERT_GT(needed, 10U);
    for (std::size_t nth = 1; nth <= needed; ++nth) {
      std::string found;
      failing = allocations + nth;
      try {
        found = judge(checker, terms, text);
      } catch (const std::exception&) {  // ICU reports some failures under other codes
        failing = 0;
        found = expected;
      }
      failing = 0;
      ASSERT_EQ(found, expected) << text << ", allocation " << nth;
    }
  }
}

TEST_F(Allocation, AFailedOneIsACodeInC) {
  const auto attempt = [] {
    constexpr std::string_view text = "https://gíthub.com/";
    urlward_policy* rules = nullptr;
    urlward_verdict* found = nullptr;
    urlward_error* error = nullptr;
    const urlward_check_options how{.size = sizeof how, .offline = 1};
    urlward_code code = urlward_policy_new(nullptr, &rules, nullptr);
    if (code == URLWARD_OK)
      code = urlward_check(rules, text.data(), text.size(), &how, &found, &error);
    EXPECT_EQ(found != nullptr, code == URLWARD_REFUSED);
    EXPECT_NE(urlward_error_message(error).size, 0U);
    urlward_error_free(error);
    urlward_verdict_free(found);
    urlward_policy_free(rules);
    return code;
  };
  ASSERT_EQ(attempt(), URLWARD_REFUSED);
  const std::size_t needed = count(attempt);
  std::set<urlward_code> codes;
  for (std::size_t nth = 1; nth <= needed; ++nth) {
    failing = allocations + nth;
    const urlward_code code = attempt();
    failing = 0;
    codes.insert(code);
  }
  EXPECT_TRUE(codes.contains(URLWARD_OUT_OF_MEMORY));
  EXPECT_FALSE(codes.contains(URLWARD_OK));
}

}  // namespace
}  // namespace urlward::test
