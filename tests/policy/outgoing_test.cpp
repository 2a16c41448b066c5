// A guard's quick answer for an origin that has passed, beside the whole check.
#include "policy/outgoing.hpp"

#include "policy/checks.hpp"
#include "support/generator.hpp"
#include "support/scratch.hpp"

namespace urlward::test {
namespace {

using detail::is_sent_as_given;
using detail::outgoing_request;
using text::concat;
using Outgoing = scratch_test;

/// Asks only after another URL of the usual origin has passed.
bool passes_next(const policy& rules, const outgoing_request& request) {
  EXPECT_TRUE(is_sent_as_given(rules, {"https://a.test/ok/"}));
  return is_sent_as_given(rules, request);
}

TEST_F(Outgoing, EachRestrictionOfPathsSeesEachRequest) {
  for (const policy& rules :
       {policy_of({{"deny-url", "https://a.test/admin"}}),
        policy_of({{"only-url", "https://a.test/ok/"}}), policy_of({{"deny-regex", "admin"}}),
        policy_of({{"deny-list", write("denied", "https://a.test/admin\n")}}),
        policy_of({{"deny-list", write("excepted", "||a.test^\n@@||a.test/ok/\n")}}),
        policy_of({{"only-list", write("listed", "https://a.test/ok/\n")}}),
        policy_of({{"deny-rule", "hidden-traversal"}}),
        policy_of({{"deny-url", "https://a.test/admin"}, {"report-only", "true"}}),
        policy{}.narrow(config_of({{"deny-url", "https://a.test/admin"}})),
        policy_of({{"deny-regex", "admin"}}).narrow(config_of({{"deny-host", "b.test"}}))}) {
    EXPECT_FALSE(passes_next(rules, {"https://a.test/admin/..%2Fx"}));
    EXPECT_FALSE(passes_next(rules, {"https://a.test", "/admin/..%2Fx"}));
  }
}

TEST_F(Outgoing, ANarrowedPolicyStartsAfresh) {
  const policy wide;
  ASSERT_TRUE(is_sent_as_given(wide, {"https://a.test/"}));
  const policy narrow = wide.narrow(config_of({{"deny-host", "a.test"}}));
  EXPECT_FALSE(is_sent_as_given(narrow, {"https://a.test/"}));
}

TEST_F(Outgoing, WhatAStoreLearnsCountsAtOnce) {
  const auto store = std::make_shared<hsts_store>();
  const policy rules{{.hsts = store}};
  ASSERT_TRUE(is_sent_as_given(rules, {"http://a.test/"}));
  ASSERT_TRUE(store->learn(*parse_host("a.test"), "max-age=600"));
  EXPECT_FALSE(is_sent_as_given(rules, {"http://a.test/"}));
}

TEST_F(Outgoing, AnOriginThatHasPassedExcusesNothingElse) {
  const policy rules{{.limits = {.url = 100}}};
  const std::string long_path = "/" + std::string(100, 'a');
  for (const outgoing_request& request :
       std::initializer_list<outgoing_request>{{"https://a.test:81/"},
                                               {"https://a.test@localhost/"},
                                               {"https://a.test.localhost/"},
                                               {"https://a.test\\@b.test/"},
                                               {"https://a.test/\u200B"},
                                               {"https://a.test/\r\n"},
                                               {"https://a.test", long_path},
                                               {"https://a.test", "@localhost/"},
                                               {"https://a.test", "http://localhost/"},
                                               {"https://a.test@localhost", "/"},
                                               {"https://a.test", "/", "localhost"},
                                               {"https://a.test", "/", "a.test:81"},
                                               {"https://a.test", "/", "a.test:4430"},
                                               {"https://a.test", "/", ""},
                                               {"https://a.test", "/", "a.test", "Connect"}}) {
    EXPECT_FALSE(passes_next(rules, request)) << request.url << ' ' << request.target.value_or("")
                                              << ' ' << request.host_header.value_or("");
  }
  EXPECT_TRUE(passes_next(rules, {"https://a.test", "/x?y", "a.test", "POST"}));
}

TEST_F(Outgoing, ARefusalOrAnUpgradeIsNeverRemembered) {
  const policy rules;
  for (const char* text : {"https://localhost/", "https://127.0.0.1/", "http://a.dev/"}) {
    EXPECT_FALSE(is_sent_as_given(rules, {text})) << text;
    EXPECT_FALSE(is_sent_as_given(rules, {text})) << text;
  }
}

TEST_F(Outgoing, NoPathMakesTheQuickAnswerDiffer) {
  const policy rules;
  url_generator generate{40};
  int refused = 0;
  for (int i = 0; i < 20'000; ++i) {
    const std::string path = concat(generate.pick({"/", "/?", "/#", "//", ""}), generate.any());
    const std::string whole = "https://a.test" + path;
    for (const outgoing_request& request : {outgoing_request{whole}, {"https://a.test", path}}) {
      const bool is_allowed = detail::check_outgoing(rules, request).allowed;
      ASSERT_EQ(passes_next(rules, request), is_allowed) << path;
      refused += is_allowed ? 0 : 1;
    }
  }
  EXPECT_GT(refused, 1000);
}

}  // namespace
}  // namespace urlward::test
