#include <array>
#include <span>
#include <vector>

#include "c/fixture.hpp"

namespace urlward::test {
namespace {

TEST_F(CApi, CheckIsOkOnlyWhenItAllows) {
  ASSERT_EQ(make(urlward_policy_options{.allow_nets = one("127.0.0.1")}), URLWARD_OK);
  ASSERT_EQ(check("http://A.dev/", {.addresses = &one("127.0.0.1")}), URLWARD_OK);
  EXPECT_EQ(seen(urlward_url_get(urlward_verdict_url(verdict.it), 0)), "https://a.dev/");
  EXPECT_EQ(seen(urlward_verdict_host(verdict.it)), "a.dev");
  EXPECT_EQ(urlward_verdict_port(verdict.it), 443);
  EXPECT_EQ(seen(urlward_verdict_address(verdict.it, 0)), "127.0.0.1");
  EXPECT_EQ(seen(urlward_verdict_address(verdict.it, 1)), std::nullopt);

  ASSERT_EQ(check("http://a.dev/", {.offline = 1, .addresses = &one("127.0.0.2")}),
            URLWARD_REFUSED);
  EXPECT_EQ(urlward_verdict_url(verdict.it), nullptr);
  EXPECT_EQ(seen(urlward_verdict_address(verdict.it, 0)), std::nullopt);
  EXPECT_EQ(rules_of(urlward_verdict_reasons(verdict.it)), "private-address");
  EXPECT_NE(message().find("loopback"), std::string::npos);
  EXPECT_EQ(message().find("127."), std::string::npos);
  EXPECT_EQ(check("http://a.dev/", {.addresses = &no_texts}), URLWARD_LOOKUP_FAILED);
  EXPECT_EQ(check("http://a.dev/", {.addresses = &one("0x7f.1")}), URLWARD_INVALID_ADDRESS);
  EXPECT_EQ(verdict.it, nullptr);
}

TEST_F(CApi, AGuardChecksInSteps) {
  ASSERT_EQ(make(urlward_policy_options{.settings = one("https-only")}), URLWARD_OK);
  EXPECT_EQ(check("https://a.test/", {.defers_look_up = 1}), URLWARD_OK);
  EXPECT_EQ(seen(urlward_verdict_address(verdict.it, 0)), std::nullopt);
  const auto server = [&](std::string_view host) {
    const urlward_check_options how{
        .size = sizeof how, .addresses = &one("127.0.0.2"), .defers_look_up = 1};
    EXPECT_EQ(urlward_check_server(policy.it, host.data(), host.size(), 443, &how, verdict.out(),
                                   nullptr),
              URLWARD_REFUSED);
    return rules_of(urlward_verdict_reasons(verdict.it));
  };
  EXPECT_EQ(server("a.test"), "private-address");
  EXPECT_EQ(server("::1"), "private-address");
  EXPECT_EQ(server("a.test/"), "invalid-url");
}

TEST_F(CApi, OnlyAPlainRequestIsSentAsGiven) {
  ASSERT_EQ(make(urlward_policy_options{}), URLWARD_OK);
  urlward_outgoing request{.size = sizeof request,
                           .origin = text_of("https://a.test"),
                           .target = text_of("/x"),
                           .method = text_of("GET")};
  EXPECT_EQ(urlward_is_sent_as_given(policy.it, &request), 1);
  EXPECT_EQ(urlward_is_sent_as_given(nullptr, &request), 0);
  EXPECT_EQ(urlward_is_sent_as_given(policy.it, nullptr), 0);
  const urlward_text earlier = text_of("https://b.test/");
  request.earlier_urls = {&earlier, 1};
  EXPECT_EQ(urlward_is_sent_as_given(policy.it, &request), 0);
}

TEST_F(CApi, AGuardKnowsWhenRedirectsHaveLeftTheOrigin) {
  ASSERT_EQ(make(urlward_policy_options{}), URLWARD_OK);
  const std::array earlier{text_of("https://b.test/"), text_of("https://a.test/")};
  for (const std::size_t count : {1U, 2U}) {
    const urlward_outgoing request{.size = sizeof request,
                                   .origin = text_of("https://a.test"),
                                   .target = text_of("/x"),
                                   .method = text_of("GET"),
                                   .earlier_urls = {std::span{earlier}.last(count).data(), count},
                                   .last_method = text_of("GET"),
                                   .location = text_of("/x"),
                                   .last_status = 302};
    ASSERT_EQ(urlward_check_outgoing(policy.it, &request, verdict.out(), nullptr), URLWARD_OK);
    EXPECT_EQ(urlward_verdict_has_left_origin(verdict.it), count == 2 ? 1 : 0);
  }
  EXPECT_EQ(urlward_header_may_leave_origin("User-Agent", 10), 1);
  EXPECT_EQ(urlward_header_may_leave_origin("upgrade user-agent", 18), 0);
  EXPECT_EQ(urlward_check_kept_header("Cookie", 6, nullptr), URLWARD_INVALID_ARGUMENT);
}

TEST_F(CApi, EachPolicyOptionTurnsItsVerdict) {
  const uint16_t port = 81;
  ASSERT_EQ(parse("https://b.example/"), URLWARD_OK);
  for (const auto& [options, text] :
       std::vector<std::pair<urlward_policy_options, std::string_view>>{
           {{.allow_nets = one("127.0.0.0/8")}, "https://127.0.0.1/"},
           {{.allow_ports = &port, .allow_port_count = 1}, "https://a.example:81/"},
           {{.allow_schemes = one("wss")}, "wss://a.example/"},
           {{.allow_private_hosts = one("localhost")}, "https://localhost/"},
           {{.allow_lookalike_hosts = one("gíthub.com")}, "https://xn--gthub-zsa.com/"},
           {{.allow_credentials = 1}, "https://jo:pw@a.example/"},
           {{.allow_downgrade = 1}, "http://a.example/"},
           {{.only_hosts = &one("c.example")}, "https://a.example/"},
           {{.deny_hosts = one(".example")}, "https://a.example/"},
           {{.deny_nets = one("1.0.0.0/8")}, "https://1.2.3.4/"},
           {{.deny_regexes = one("/admin")}, "/admin"}}) {
    const urlward_check_options how{.offline = 1, .redirected_from = url.it};
    ASSERT_EQ(make(urlward_policy_options{}), URLWARD_OK);
    const urlward_code before = check(text, how);
    ASSERT_EQ(make(options), URLWARD_OK) << message();
    EXPECT_EQ(before + check(text, how), URLWARD_OK + URLWARD_REFUSED) << text;
  }
  EXPECT_EQ(make(urlward_policy_options{.only_hosts = &no_texts}), URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(make(urlward_policy_options{.deny_regexes = one("(")}), URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(make(urlward_policy_options{.deny_nets = one("10.0.0.1/8")}), URLWARD_INVALID_ADDRESS);
  EXPECT_TRUE(message().starts_with("deny_nets: "));
}

TEST_F(CApi, AVerdictTellsWhatWasWaivedAndWhichAddressWasRefused) {
  const std::string list = "deny-list=" + write("list", "a.test\n?\n");
  const std::array settings{text_of(list), text_of("report-only=true")};
  ASSERT_EQ(make(urlward_policy_options{.settings = {settings.data(), settings.size()}}), 0);
  EXPECT_TRUE(seen(urlward_policy_warnings(policy.it))
                  .value_or("")
                  .ends_with("1 line was not understood\n"));
  EXPECT_EQ(check("https://a.test/"), URLWARD_OK);
  EXPECT_EQ(rules_of(urlward_verdict_waived(verdict.it)), "denied-host");
  EXPECT_EQ(seen(urlward_verdict_refused_address(verdict.it)), std::nullopt);
  EXPECT_EQ(check("https://a.test/", {.addresses = &one("10.0.0.7")}), URLWARD_REFUSED);
  EXPECT_EQ(seen(urlward_verdict_refused_address(verdict.it)), "10.0.0.7");
}

TEST_F(CApi, AListRefusesWhatItCovers) {
  const std::string path = write("list", "||a.test^\n");
  held<urlward_match_list, urlward_match_list_free> list;
  EXPECT_EQ(urlward_match_list_open(path.data(), path.size() - 1, list.out(), error.out()),
            URLWARD_FILE_FAILED);
  ASSERT_EQ(urlward_match_list_open(path.data(), path.size(), list.out(), error.out()), 0);
  EXPECT_EQ(seen(urlward_match_list_warnings(list.it)), "");
  const auto match = [&](std::string_view text) {
    return urlward_match(list.it, text.data(), text.size(), error.out());
  };
  EXPECT_EQ(match("https://B.A.test/"), URLWARD_REFUSED);
  EXPECT_EQ(match("https://b.test/"), URLWARD_OK);
  EXPECT_EQ(match("a.test"), URLWARD_MISSING_SCHEME);
}

TEST_F(CApi, ARedirectTargetIsResolvedOrRefused) {
  ASSERT_EQ(parse("https://app.test/login"), 0);
  held<urlward_url, urlward_url_free> next;
  const auto redirect = [&](std::string_view text, const urlward_texts* allow) {
    return urlward_safe_redirect(url.it, text.data(), text.size(), allow, next.out(), error.out());
  };
  EXPECT_EQ(redirect("//b.test/x", nullptr), URLWARD_REFUSED);
  EXPECT_EQ(redirect("/x", &one("b.test")), URLWARD_INVALID_PATTERN);
  ASSERT_EQ(redirect("//b.test/x", &one("https://b.test")), 0);
  EXPECT_EQ(seen(urlward_url_get(next.it, URLWARD_PART_HREF)), "https://b.test/x");
}

}  // namespace
}  // namespace urlward::test
