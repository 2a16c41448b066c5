// The settings that only `config` has, and `safe_redirect`.
#include <urlward/fetch.hpp>

#include "policy/checks.hpp"
#include "support/generator.hpp"
#include "support/scratch.hpp"

namespace urlward::test {
namespace {

using text::concat;
using Narrowing = scratch_test;
using DeniedRules = scratch_test;

void expect_each(const policy& rules, std::string_view urls, std::string_view reasons,
                 std::string_view addresses = public_address) {
  for (const std::string_view url : text::split{urls, ' '})
    EXPECT_EQ(rules_of(rules, url, addresses), reasons) << url;
}

void expect_errors(std::string_view setting, std::initializer_list<std::string_view> values) {
  for (const std::string_view value : values)
    EXPECT_THROW(policy_of({{setting, value}}), std::invalid_argument) << value;
}

TEST(Endpoints, OpenExactlyTheirPairs) {
  const policy rules = policy_of({{"allow-endpoint", "Hook.corp:8080"},
                                  {"allow-endpoint", "cache.test:6379"},
                                  {"allow-endpoint", "10.0.0.9:81"},
                                  {"allow-endpoint", "[fd00::7]:81"}});
  expect_each(
      rules,
      "http://hook.corp.:8080/ http://cache.test:6379/ http://10.0.0.9:81/ http://[fd00::7]:81/",
      "", "10.0.0.7");
  expect_each(rules, "http://cache.test:8080/ http://a.cache.test:6379/ http://a.test:81/",
              "port-not-allowed", "10.0.0.9");
  expect_each(rules, "http://cache.test/ http://hook.corp/ http://10.0.0.9/", "private-address",
              "10.0.0.7");
  expect_each(rules, "http://cache.test:6379/", "metadata-address", "10.0.0.7 169.254.169.254");
  expect_each(rules, "http://cache.test:6379/", "metadata-address", "64:ff9b::a9fe:a9fe");
  expect_each(policy_of({{"allow-endpoint", "169.254.169.254:80"}}), "http://169.254.169.254/",
              "metadata-address");
  expect_each(rules.narrow(config_of({{"deny-net", "10.0.0.7"}})), "http://cache.test:6379/",
              "denied-address", "10.0.0.7");
  expect_errors("allow-endpoint",
                {"a.test", "8080", "a.test:", "a.test:0", ":80", "fd00::7:80", "http://a.test:80",
                 "10.0.0.0/8:80", "a.test:80-90", "*.a.test:80", ".a.test:80"});
}

TEST(Ports, ARangeHoldsBothItsEnds) {
  const policy rules = policy_of({{"allow-port", "8000-8999"}, {"allow-port", "65535-65535"}});
  expect_each(rules, "http://a.test:8000 http://a.test:8999 http://a.test:65535", "");
  expect_each(rules, "http://a.test:7999 http://a.test:9000", "port-not-allowed");
  expect_errors("allow-port", {"9-8", "0-80", "1-65536", "80-", "-80", "1-2-3"});
}

TEST(HttpsOnly, JudgesTheUrlThatWouldBeFetched) {
  const policy rules = policy_of({{"https-only", "true"}, {"allow-scheme", "ws"}});
  expect_each(rules, "https://a.test/ http://github.com/", "");
  expect_each(rules, "http://a.test/ http://a.test:443/ ws://a.test/", "not-https");
}

TEST(OwnAddresses, WinOverAnAllowedNetwork) {
  const policy rules = policy_of({{"deny-own-addresses", "true"}, {"allow-net", "0.0.0.0/0"}});
  expect_each(rules, "http://127.0.0.1/ http://127.9.9.9/ http://0.0.0.0/ http://a.test/",
              "denied-address", "127.0.0.2");
  expect_each(rules, "http://a.test/", "");
}

TEST(Prefixes, EveryReadingMustLieUnderAnAllowedOne) {
  const policy rules = policy_of({{"only-url", "https://app.test/cb/"},
                                  {"only-url", "https://app.test/api"},
                                  {"only-url", "https://bücher.test/café/"},
                                  {"only-url", "https://git.test/p/team%2Ftool/"},
                                  {"only-url", "http://github.com/org/"},
                                  {"only-url", "https://whole.test"}});
  expect_each(rules,
              "https://APP.test:443/cb/x?y=/../z https://app.test/cb/ https://app.test/%63b/a%20b "
              "https://app.test/api https://app.test/api/x;v=1 https://app.test/cb/a/../b "
              "https://xn--bcher-kva.test/caf%c3%a9/x https://git.test/p/team%2ftool/x "
              "http://github.com/org/x https://whole.test/..%2F",
              "");
  expect_each(
      rules,
      "https://app.test/cb https://app.test/cbx https://app.test/apix https://app.test/CB/ "
      "https://app.test/cb/../x https://app.test/x/../cb/ https://app.test/cb/..%2Fx "
      "https://app.test/cb/%252e%252e/x https://app.test/cb/..;/x https://app.test/cb/..%5Cx "
      "https://app.test/cb//../x https://app.test/cb%2Fx https://app.test//cb/ "
      "http://app.test/cb/ https://app.test:80/cb/ https://a.app.test/cb/ "
      "https://git.test/p/team/tool/x https://git.test/p/team%2Ftool/..%2Fother "
      "https://whole.test.evil.test/",
      "url-not-listed");
  const url from = *parse("https://app.test/cb/a");
  EXPECT_EQ(rules_of(rules.check_redirect("../x", from, {.offline = true})), "url-not-listed");
  expect_each(policy_of({{"only-url", "https://a.test/"}, {"only-host", "b.test"}}),
              "https://a.test/", "host-not-listed");
  expect_errors("only-url",
                {"", "a.test/x", "/x", "https://*.a.test/", "https://a.test/*", "https://a.test/?x",
                 "https://a.test/#x", "https://jo@a.test/", "https://a.test/a;b/", "file:///x"});
}

TEST(Prefixes, NoReadingMayLieUnderADeniedOne) {
  const policy rules = policy_of({{"deny-url", "https://app.test/admin/"},
                                  {"deny-url", "http://github.com/a"},
                                  {"deny-url", "https://github.com/b"},
                                  {"deny-url", "http://192.31.196.1/x"}});
  expect_each(rules,
              "https://app.test/admin https://app.test./admin/x https://app.test/x/..%2Fadmin "
              "https://app.test//admin https://app.test/admin;a/x https://app.test/%2561dmin "
              "https://app.test/admin%3F https://app.test/admin/../x http://github.com/a "
              "http://github.com/b http://[::ffff:192.31.196.1]/x",
              "denied-url");
  expect_each(rules,
              "https://app.test/administer https://app.test/x/admin https://app.test/?/admin", "");
  expect_each(rules, "https://github.com/a", "denied-url");
  expect_errors("deny-url", {"htps://a.test/", "https://a.test/*/x",
                             "https://a.test/,https://b.test/", "https://a.test/ https://b.test/"});
  std::string maze = "https://app.test/";
  for (int i = 0; i < 2000; ++i) maze += "a;%252F/%2e%2E//%255C%253B..%25252F%3F";
  expect_each(rules, maze + std::string(1 << 20, 'x'), "denied-url");
}

TEST(Prefixes, ADeniedOneCoversEveryWebSchemeAndLetterCase) {
  const policy rules = policy_of({{"deny-url", "https://a.test/Admin"},
                                  {"deny-url", "ws://a.test:8443/café"},
                                  {"allow-scheme", "ws"},
                                  {"allow-scheme", "wss"},
                                  {"allow-port", "8443"}});
  expect_each(
      rules,
      "http://a.test/admin ws://a.test/ADMIN/x wss://a.test/%41dmin http://a.test:443/admin "
      "https://a.test:80/admin https://a.test/adm%C4%B1n https://a.test/admin./x "
      "https://a.test/admin%20 https://a.test:8443/CAF%C3%89 http://a.test:8443/cafe%CC%81",
      "denied-url");
  expect_each(rules, "https://a.test:8443/admin https://a.test/café https://a.test/admins", "");
}

TEST(Patterns, CoverOtherLetterCaseAndLoseNoMatchByIt) {
  for (const auto& [pattern, path] : named_values{{"/admin$", "/ADMIN"},
                                                  {"/Admin$", "/admin."},
                                                  {"/café", "/CAFE%CC%81"},
                                                  {"t/[^a-z]", "/A"},
                                                  {"t/[^b]\\Q+x", "/A+X"}}) {
    expect_each(policy_of({{"deny-regex", pattern}}), concat("https://a.test", path), "denied-url");
  }
  expect_each(policy_of({{"deny-regex", "(?-i)/Admin"}}), "https://a.test/admin", "");
}

TEST(Ftp, NoSegmentMayStartAnewWhereAPathIsRestricted) {
  const policy ftp = policy_of({{"allow-scheme", "ftp"}, {"allow-port", "21"}});
  constexpr std::string_view escapes =
      "ftp://a.test/pub/~/secret/f ftp://a.test/pub/%7e/secret/f ftp://a.test/pub/~jo/f "
      "ftp://a.test/pub/%257E/f ftp://a.test/pub/%20~/f ftp://a.test/pub/~%2Fsecret "
      "ftp://a.test/pub/%2Fetc/f ftp://a.test/pub/%5Cetc/f ftp://a.test/pub/C:/f";
  for (const auto& [name, value] : named_values{{"only-url", "ftp://a.test/pub/"},
                                                {"deny-url", "ftp://a.test/secret/"},
                                                {"deny-regex", "test/secret"}}) {
    const policy rules = ftp.narrow(config_of({{name, value}}));
    expect_each(rules, escapes, name == "only-url" ? "url-not-listed" : "denied-url");
    expect_each(rules, "ftp://a.test/pub/a~b/f~ ftp://a.test/pub/a/../f ftp://a.test/pub/", "");
  }
  expect_each(ftp.narrow(config_of({{"deny-url", "ftp://b.test/secret/"}})), escapes, "");
  expect_each(ftp.narrow(config_of({{"only-url", "ftp://a.test/"}})), escapes, "");
  expect_each(ftp.narrow(config_of({{"only-url", "ftp://a.test/~jo/"}})), "ftp://a.test/~jo/f", "");
  expect_each(policy_of({{"only-url", "https://a.test/pub/"}}), "https://a.test/pub/~jo/", "");
}

TEST(ProtectedNames, AreGuardedAgainstHomographsWithoutADeniedRule) {
  constexpr std::string_view imitation = "https://acmé-bank.com/";
  expect_each(policy{}, imitation, "");
  const policy rules = policy_of({{"protect", "acme-bank.com"}});
  expect_each(rules, imitation, "lookalike-host");
  expect_each(rules, "https://acme-bank.com/ https://acme-bamk.com/", "");
  expect_each(policy_of({{"protect", "acme-bank.com"}, {"trust", "acmé-bank.com"}}), imitation, "");
}

TEST_F(DeniedRules, RefuseWhatTheLinterReports) {
  const policy rules = policy_of({{"deny-rule", "embedded-domain"},
                                  {"deny-rule", "tracking-parameter"},
                                  {"deny-rule", "typosquat"},
                                  {"deny-rule", "disguised-ip"},
                                  {"protect", "acme-bank.com"},
                                  {"trust", "honest.com"}});
  EXPECT_EQ(rules.warnings(), "");
  expect_each(rules, "https://paypal.com.other.com/", "embedded-domain");
  expect_each(rules, "https://a.test/?utm_source=x", "tracking-parameter");
  expect_each(rules, "https://acme-bamk.com/", "typosquat");
  expect_each(rules, "https://paypal.com.honest.com/", "");
  const std::string reasons = rules_of(rules, "http://0xC0.31.196.1/");
  EXPECT_EQ(reasons.find("disguised-ip"), reasons.rfind("disguised-ip"));
  expect_errors("deny-rule", {"embedded-domian"});
}

TEST_F(DeniedRules, TakeTheFilesOwnRulesWhichOtherwiseChangeNothing) {
  config settings = *config::from_file(write("urlward.toml", R"(
    protect = ["example.com"]
    ignore = ["staging"]
    [[rule]]
    name = "staging"
    pattern = '//staging\.'
    message = "Not for production."
    [policy]
  )"));
  expect_each(policy{settings}, "https://staging.a.test/ https://exmaple.com/", "");
  const policy rules{settings.add("deny-rule", "staging").add("deny-rule", "typosquat")};
  expect_each(rules, "https://staging.a.test/", "staging");
  expect_each(rules, "https://exmaple.com/", "typosquat");
}

TEST_F(DeniedRules, SayWhenASettingCanDoNothing) {
  for (const policy& idle :
       {policy_of({{"deny-rule", "typosquat"}}), policy_of({{"deny-rule", "misleading-link"}})})
    EXPECT_NE(idle.warnings().find("deny-rule"), text::npos);
}

TEST_F(Narrowing, OnlyTakesAway) {
  const policy wide = policy_of({{"only-host", ".corp.test"}, {"allow-port", "8080"}});
  const policy team =
      wide.narrow(config_of({{"only-host", "a.corp.test"}, {"only-host", "b.test"}}));
  expect_each(team, "http://a.corp.test:8080/", "");
  expect_each(team, "https://b.corp.test/ https://b.test/", "host-not-listed");
  expect_each(team, "https://c.test/", "host-not-listed host-not-listed");
  expect_each(team.narrow(config_of({{"https-only", "true"}})), "http://a.corp.test/", "not-https");
  expect_each(wide, "https://b.corp.test/", "");
}

TEST_F(Narrowing, RefusesEverySettingThatIsNoRestriction) {
  const policy wide;
  for (const char* line :
       {"allow-net = []", "allow-port = [81]", "allow-endpoint = 'a.test:81'",
        "allow-scheme = 'ftp'", "allow-private-host = 'a.test'", "allow-lookalike-host = 'a.test'",
        "allow-credentials = true", "allow-downgrade = true", "report-only = true",
        "narrow = 'team.toml'", "only-url = []"}) {
    const std::string file = write("team.toml", concat("[policy]\n", line, "\n"));
    try {
      policy_of({{"narrow", file}});
      ADD_FAILURE() << line;
    } catch (const std::invalid_argument& fault) {
      EXPECT_TRUE(std::string_view{fault.what()}.starts_with(file + ":2: ")) << fault.what();
    }
  }
  for (const char* name : {"allow-net", "hsts", "data-dir"})
    EXPECT_THROW(static_cast<void>(wide.narrow(config_of({{name, "10.0.0.1"}}))),
                 std::invalid_argument);
}

TEST_F(Narrowing, PathsInAFileCountFromItsFolder) {
  std::filesystem::create_directory(folder + "/teams");
  write("teams/bad.txt", "b.test\n");
  write("teams/a.toml", "[policy]\ndeny-list = 'bad.txt'\n");
  write("bad.txt", "a.test\n");
  const policy rules{*config::from_file(
      write("org.toml", "[policy]\ndeny-list = ['bad.txt']\nnarrow = ['teams/a.toml']\n"))};
  expect_each(rules, "https://a.test/ https://b.test/", "denied-host");
}

TEST(ReportOnly, WaivesEachRestriction) {
  for (const auto& [name, value] : named_values{{"only-host", "b.test"},
                                                {"only-url", "https://b.test/"},
                                                {"https-only", "true"},
                                                {"deny-host", "a.test"},
                                                {"deny-net", "192.31.196.0/24"},
                                                {"deny-regex", "x"},
                                                {"deny-url", "http://a.test/x"},
                                                {"deny-rule", "tracking-parameter"}}) {
    constexpr std::string_view url = "http://a.test/x?utm_id=1";
    const std::string enforced = rules_of(policy_of({{name, value}}), url);
    const decision made =
        policy_of({{name, value}, {"report-only", "true"}}).decide(url, answering(public_address));
    EXPECT_EQ(rules_of(made.verdict()), "") << name;
    EXPECT_EQ(made.verdict().addresses.size(), 1U) << name;
    ASSERT_EQ(made.waived().size(), 1U) << name;
    EXPECT_EQ(made.waived().front().rule, enforced);
    EXPECT_EQ(made.refused_address().has_value(), name == "deny-net");
  }
}

TEST(ReportOnly, NeverHidesABuiltInRefusal) {
  const policy rules = policy_of({{"report-only", "true"},
                                  {"deny-net", "0.0.0.0/0"},
                                  {"deny-host", "a.test"},
                                  {"deny-rule", "credentials"}});
  expect_each(rules, "http://10.0.0.7/ http://a.test/ http://localhost/", "private-address",
              "10.0.0.7");
  expect_each(rules, "http://jo@a.test/", "credentials");
  expect_each(rules, "http://a.test:81/", "port-not-allowed");
  const decision made = rules.decide("http://a.test/", answering("192.31.196.1 169.254.169.254"));
  EXPECT_EQ(rules_of(made.verdict()), "metadata-address");
  EXPECT_EQ(made.refused_address(), *parse_address("169.254.169.254"));
  EXPECT_EQ(made.waived().size(), 2U);
}

std::string redirect(std::string_view target, std::vector<std::string> allow = {}) {
  const url page = *parse("https://jo:pw@app.test/a/login?x");
  const std::optional<url> found = safe_redirect(target, page, allow);
  return found ? std::string{found->href()} : "none";
}

TEST(SafeRedirect, GivesTheAbsoluteUrlOnTheSameOrigin) {
  for (const auto& [target, expected] :
       named_values{{"/b?next=//evil.test/\\#c", "/b?next=//evil.test/\\#c"},
                    {"b c", "/a/b%20c"},
                    {"../é", "/%C3%A9"},
                    {"?y", "/a/login?y"},
                    {"/b:c", "/b:c"},
                    {"//app.test/b", "/b"},
                    {"evil.test/x", "/a/evil.test/x"},
                    {"HTTPS://App.test:443", "/"}})
    EXPECT_EQ(redirect(target), concat("https://app.test", expected));
}

TEST(SafeRedirect, GivesNothingIfAnyParserMayLeave) {
  for (const char* target : {"",
                             "//evil.test",
                             "///evil.test",
                             "///app.test",
                             "/\\evil.test",
                             "\\/evil.test",
                             "\\b",
                             "/\t/evil.test",
                             " //evil.test",
                             "/b\r\nSet-Cookie: x",
                             "https:evil.test",
                             "https:/evil.test",
                             "http:evil.test",
                             "https://app.test\\@evil.test",
                             "https://app.test@evil.test",
                             "https://jo@app.test/",
                             "https://app.test.evil.test",
                             "https://app.test./",
                             "https://app.test:8443/",
                             "http://app.test/",
                             "https://%61pp.test/",
                             "https://ａpp.test/",
                             "javascript:alert(1)",
                             "blob:https://app.test/x",
                             "wss://app.test/",
                             "/.//evil.test",
                             "https://app.test//evil.test",
                             "a_b://evil.test",
                             "/\xff"})
    EXPECT_EQ(redirect(target), "none") << target;
}

TEST(SafeRedirect, TakesOtherOriginsAndPrefixes) {
  const std::vector<std::string> allow{"https://shop.test", "https://docs.test/v2/"};
  EXPECT_EQ(redirect("//shop.test/cart", allow), "https://shop.test/cart");
  EXPECT_EQ(redirect("https://docs.test/v2/a?b#c", allow), "https://docs.test/v2/a?b#c");
  for (const char* target : {"http://shop.test/", "https://shop.test./", "https://docs.test/v1/",
                             "https://docs.test/v2/..%2Fv1", "https://docs.test/v1/../v2/"})
    EXPECT_EQ(redirect(target, allow), "none") << target;
  EXPECT_THROW(redirect("/", {"shop.test"}), std::invalid_argument);
  const url file = *parse("file:///a");
  EXPECT_THROW(static_cast<void>(safe_redirect("/", file)), std::invalid_argument);
}

TEST(SafeRedirect, BothStandardsKeepWhatItAcceptsOnTheOrigin) {
  url_generator random{7};
  const url strict_base = *parse("https://app.test/a/login", standard::rfc3986);
  int accepted = 0;
  for (int i = 0; i < 20'000; ++i) {
    std::string target;
    for (std::size_t n = 1 + random.below(5); n > 0; --n)
      target += random.pick({"/", "/", "//", "\\", "https:", "http:", "app.test", "evil.test", "@",
                             ".", "?", "#", ":", "\t"});
    const std::string found = redirect(target);
    if (found == "none") continue;
    ++accepted;
    EXPECT_TRUE(found.starts_with("https://app.test/") && is_portable(found)) << target;
    const result<url> strict = parse(target, standard::rfc3986, {.base = strict_base});
    EXPECT_TRUE(!strict || (strict->host() == "app.test" && strict->scheme() == "https")) << target;
  }
  EXPECT_GT(accepted, 2000);
}

TEST(Options, TheStructHasEverySettingThatAConfigHas) {
  const policy rules{{.deny_urls = {"https://a.test/admin"}, .https_only = true}};
  EXPECT_EQ(rules.check("https://a.test/admin/x", {.offline = true}).reasons.at(0).rule,
            "denied-url");
  EXPECT_FALSE(rules.check("http://a.test/", {.offline = true}).allowed);
  EXPECT_TRUE(rules.check("https://a.test/", {.offline = true}).allowed);
  EXPECT_THROW((policy{{.only_urls = {"no prefix"}}}), std::invalid_argument);
}

TEST(Options, ChainedCallsSetOnlyTheirMembers) {
  const request made = transfer_options{}.no_follow().keep_header("b").applied_to(
      {.fail = true, .kept_headers = {"a"}});
  EXPECT_TRUE(made.no_follow && made.fail);
  EXPECT_EQ(made.kept_headers, (std::vector<std::string>{"a", "b"}));
}

}  // namespace
}  // namespace urlward::test
