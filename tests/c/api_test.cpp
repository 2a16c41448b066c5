#include <urlward/urlward_fetch.h>

#include <deque>

#include <gtest/gtest.h>

#include <urlward/urlward.hpp>

#include "support/scratch.hpp"

namespace urlward::test {
namespace {

using maybe = std::optional<std::string_view>;

constexpr urlward_texts no_texts{};

maybe seen(urlward_text text) {
  return text.data == nullptr ? maybe{} : maybe{{text.data, text.size}};
}

urlward_text text_of(std::string_view text) { return {text.data(), text.size()}; }

template <class Object, void (*Free)(Object*)>
struct held {
  held() = default;
  held(const held&) = delete;
  held& operator=(const held&) = delete;
  ~held() { Free(it); }

  Object** out() {
    Free(std::exchange(it, nullptr));
    return &it;
  }

  Object* it = nullptr;
};

class CApi : public scratch_test {
 protected:
  urlward_code parse(std::string_view text, int32_t standard = URLWARD_WHATWG) {
    return urlward_parse(text.data(), text.size(), standard, url.out(), error.out());
  }
  std::string lint(std::string_view text) {
    EXPECT_EQ(urlward_lint(linter.it, text.data(), text.size(), url.it, findings.out(), nullptr),
              0);
    return rules_of(findings.it);
  }
  urlward_code check(std::string_view text, urlward_check_options how = {.size = 0, .offline = 1}) {
    how.size = sizeof how;
    return urlward_check(policy.it, text.data(), text.size(), &how, verdict.out(), error.out());
  }
  urlward_code make(urlward_linter_options options) {
    options.size = sizeof options;
    return urlward_linter_new(&options, linter.out(), error.out());
  }
  urlward_code make(urlward_policy_options options) {
    options.size = sizeof options;
    return urlward_policy_new(&options, policy.out(), error.out());
  }
  [[nodiscard]] std::string message() const {
    return std::string{seen(urlward_error_message(error.it)).value_or("")};
  }
  /// A list of one, for the length of the test.
  const urlward_texts& one(std::string_view text) {
    return lists_.emplace_back(urlward_texts{&items_.emplace_back(text_of(text)), 1});
  }
  static std::string rules_of(const urlward_findings* list) {
    std::string rules;
    for (std::size_t i = 0; i < urlward_findings_count(list); ++i)
      rules.append(i == 0 ? "" : " ") += seen(urlward_findings_at(list, i)->rule).value_or("");
    EXPECT_EQ(urlward_findings_at(list, urlward_findings_count(list)), nullptr);
    return rules;
  }

  held<urlward_error, urlward_error_free> error;
  held<urlward_url, urlward_url_free> url;
  held<urlward_linter, urlward_linter_free> linter;
  held<urlward_findings, urlward_findings_free> findings;
  held<urlward_policy, urlward_policy_free> policy;
  held<urlward_verdict, urlward_verdict_free> verdict;

 private:
  std::deque<urlward_text> items_;
  std::deque<urlward_texts> lists_;
};

TEST_F(CApi, PartsTellAbsentFromEmpty) {
  ASSERT_EQ(parse("HTTP://jo:pw@Bücher.example:8/a?#f"), URLWARD_OK);
  EXPECT_EQ(error.it, nullptr);
  std::vector<maybe> parts;
  for (int32_t part = -1; part <= URLWARD_PART_FRAGMENT + 1; ++part)
    parts.push_back(seen(urlward_url_get(url.it, part)));
  EXPECT_EQ(parts, (std::vector<maybe>{{},
                                       "http://jo:pw@xn--bcher-kva.example:8/a?#f",
                                       "http",
                                       "jo",
                                       "pw",
                                       "xn--bcher-kva.example",
                                       "8",
                                       "/a",
                                       "",
                                       "f",
                                       {}}));
  ASSERT_EQ(parse("X:", URLWARD_RFC3986), URLWARD_OK);
  EXPECT_EQ(seen(urlward_url_get(url.it, URLWARD_PART_PATH)), "");
  EXPECT_EQ(seen(urlward_url_get(url.it, URLWARD_PART_HOST)), std::nullopt);
}

TEST_F(CApi, AnErrorHasCodeSpanAndMessage) {
  EXPECT_EQ(parse({"http://a\0b/", 11}), URLWARD_DOMAIN_TO_ASCII);
  EXPECT_EQ(url.it, nullptr);
  EXPECT_EQ(urlward_error_span(error.it).start, 8U);
  EXPECT_EQ(urlward_error_span(error.it).end, 9U);
  EXPECT_NE(message().find("U+0000"), std::string::npos);
  EXPECT_STREQ(urlward_code_name(URLWARD_HOST_MISSING), "host-missing");
  EXPECT_STREQ(urlward_code_name(URLWARD_OK), "ok");
  EXPECT_STREQ(urlward_code_name(65536 + URLWARD_HOST_MISSING), "unknown");
  EXPECT_EQ(urlward_version(), versions().front().version);
}

TEST_F(CApi, ResolvesAndNormalises) {
  ASSERT_EQ(parse("HTTP://a.example/b/c", URLWARD_RFC3986), URLWARD_OK);
  decltype(url) resolved;
  decltype(url) normal;
  ASSERT_EQ(urlward_resolve(url.it, "../%7e?b&a#f", 12, resolved.out(), nullptr), URLWARD_OK);
  for (const auto& [level, href] : {std::pair{URLWARD_LEVEL_STANDARD, "HTTP://a.example/%7e?b&a#f"},
                                    {URLWARD_LEVEL_SAFE, "http://a.example/~?b&a#f"},
                                    {URLWARD_LEVEL_KEY, "http://a.example/~?a&b"}}) {
    ASSERT_EQ(urlward_normalize(resolved.it, level, normal.out(), nullptr), URLWARD_OK);
    EXPECT_EQ(seen(urlward_url_get(normal.it, URLWARD_PART_HREF)), href);
  }
}

TEST_F(CApi, Unwrapping) {
  decltype(url) target;
  ASSERT_EQ(parse("https://www.google.com/url?q=http://a.example"), URLWARD_OK);
  ASSERT_EQ(urlward_unwrap(url.it, target.out(), nullptr), URLWARD_OK);
  EXPECT_EQ(seen(urlward_url_get(target.it, URLWARD_PART_HREF)), "http://a.example/");
  ASSERT_EQ(parse("https://www.google.com/url?q=http://a.example&q=http://b.example"), URLWARD_OK);
  EXPECT_EQ(urlward_unwrap(url.it, target.out(), nullptr), URLWARD_INVALID_WRAPPER);
  EXPECT_EQ(urlward_unwrap(nullptr, target.out(), nullptr), URLWARD_INVALID_ARGUMENT);
}

TEST_F(CApi, BadArgumentsAreErrors) {
  EXPECT_EQ(parse("x:", 2), URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(urlward_parse(nullptr, 1, 0, url.out(), nullptr), URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(urlward_parse(nullptr, 0, 0, url.out(), nullptr),
            URLWARD_MISSING_SCHEME_NON_RELATIVE_URL);
  EXPECT_EQ(urlward_parse("x:", 2, 0, nullptr, nullptr), URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(urlward_resolve(nullptr, "x:", 2, url.out(), nullptr), URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(urlward_lint(nullptr, "x:", 2, nullptr, findings.out(), nullptr),
            URLWARD_INVALID_ARGUMENT);
  // As after a policy that could not be made. The default one would lack its restrictions.
  EXPECT_EQ(check("https://example.com/"), URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(message(), "the policy is null");
  ASSERT_EQ(parse("x:"), URLWARD_OK);
  decltype(url) normal;
  EXPECT_EQ(urlward_normalize(url.it, 3, normal.out(), nullptr), URLWARD_INVALID_ARGUMENT);
}

TEST_F(CApi, OptionsOfAnotherRelease) {
  struct later {
    urlward_policy_options known;
    std::size_t restriction;
  } options{};
  EXPECT_EQ(urlward_policy_new(&options.known, policy.out(), nullptr), URLWARD_INVALID_ARGUMENT);
  options.known.size = sizeof options;
  EXPECT_EQ(urlward_policy_new(&options.known, policy.out(), nullptr), URLWARD_OK);
  options.restriction = 1;
  EXPECT_EQ(urlward_policy_new(&options.known, policy.out(), nullptr), URLWARD_INVALID_ARGUMENT);
}

TEST_F(CApi, FindingsOutliveTheLinter) {
  ASSERT_EQ(urlward_linter_new(nullptr, linter.out(), nullptr), URLWARD_OK);
  EXPECT_EQ(lint("https://example.com/"), "");
  EXPECT_EQ(lint("http://"), "invalid-url");
  EXPECT_EQ(seen(urlward_findings_at(findings.it, 0)->fix), std::nullopt);
  ASSERT_EQ(parse("http://a.example/"), URLWARD_OK);
  EXPECT_EQ(lint("/x"), "");
  EXPECT_EQ(lint("http://github.com/"), "hsts-downgrade");
  linter.out();
  const urlward_finding& found = *urlward_findings_at(findings.it, 0);
  EXPECT_EQ(seen(found.rule), "hsts-downgrade");
  EXPECT_EQ(found.severity, URLWARD_SEVERITY_WARNING);
  EXPECT_EQ(found.span.end, 4U);
  EXPECT_EQ(seen(found.fix), "https://github.com/");
  EXPECT_EQ(found.fix_is_safe, 0);
}

TEST_F(CApi, LinterOptions) {
  const auto with = [&](const urlward_linter_options& options, std::string_view text) {
    return make(options) == URLWARD_OK ? lint(text) : message();
  };
  const std::string_view busy = "http://jo:pw@github.com/?utm_id=1";
  EXPECT_EQ(with({.select = &one("credentials")}, busy), "credentials");
  EXPECT_EQ(with({.extend_select = one("tracking-parameter"), .ignore = one("credentials")}, busy),
            "hsts-downgrade tracking-parameter");
  EXPECT_EQ(with({.all_rules = 1}, "http://10.0.0.1/"), "private-address");
  EXPECT_EQ(with({.protect = one("*.example.com")}, "https://exmaple.com"), "typosquat");
  EXPECT_EQ(with({}, "https://gíthub.com"), "lookalike-host unlikely-spelling");
  EXPECT_EQ(with({.trust = one("gíthub.com")}, "https://gíthub.com"), "");
  EXPECT_EQ(with({.no_default_protect = 1}, "https://gíthub.com"), "unlikely-spelling");
  EXPECT_EQ(with({.ignore = one("x\x1b")}, ""), "ignore: there is no rule 'x<U+001B>'");
  EXPECT_EQ(with({.trust = one("com")}, ""), "trust: 'com' is not a name like example.com");
  EXPECT_EQ(make(urlward_linter_options{.data_dir = URLWARD_TEXT("/no/such")}),
            URLWARD_FILE_FAILED);
  EXPECT_EQ(with({.hsts_file = URLWARD_TEXT("a\0b")}, ""), "a path is empty, or holds a NUL");
}

TEST_F(CApi, SettingsComeFromAFileAndByName) {
  const std::string path =
      write("a.toml", "protect = ['example.com']\n[policy]\nallow-port = [81]");
  ASSERT_EQ(make(urlward_linter_options{.config_file = text_of(path),
                                        .settings = one("ignore=credentials")}),
            URLWARD_OK);
  EXPECT_EQ(lint("https://jo:pw@exmaple.com/"), "typosquat");
  ASSERT_EQ(
      make(urlward_policy_options{.config_file = text_of(path), .settings = one("deny-regex=a=b")}),
      URLWARD_OK);
  EXPECT_EQ(check("https://a.example:81/"), URLWARD_OK);
  EXPECT_EQ(check("https://a.example:81/?a=b"), URLWARD_REFUSED);

  for (const char* const wrong : {"deny-host", "deny-hosts=a.example", "allow-credentials=no"})
    EXPECT_EQ(make(urlward_policy_options{.settings = one(wrong)}), URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(make(urlward_policy_options{.config_file = URLWARD_TEXT("/no/such")}),
            URLWARD_FILE_FAILED);
}

TEST_F(CApi, AnUnsetMemberLeavesTheFileAlone) {
  const std::string path =
      write("a.toml", "default-protect = false\n[policy]\nallow-credentials = true");
  ASSERT_EQ(make(urlward_linter_options{.config_file = text_of(path)}), URLWARD_OK);
  EXPECT_EQ(lint("https://gíthub.com"), "unlikely-spelling");
  ASSERT_EQ(make(urlward_policy_options{.config_file = text_of(path)}), URLWARD_OK);
  EXPECT_EQ(check("https://jo:pw@a.example/"), URLWARD_OK);
}

TEST_F(CApi, LinkText) {
  ASSERT_EQ(make(urlward_linter_options{}), URLWARD_OK);
  const auto shown_as = [&](std::string_view shown) {
    const std::string_view target = "https://example.org/";
    EXPECT_EQ(urlward_lint_link(linter.it, target.data(), target.size(), shown.data(), shown.size(),
                                findings.out(), nullptr),
              URLWARD_OK);
    return rules_of(findings.it);
  };
  EXPECT_EQ(shown_as("https://example.com/"), "misleading-link");
  EXPECT_EQ(shown_as("example.org"), "");
  EXPECT_EQ(shown_as({}), "");
}

TEST_F(CApi, UrlsInAText) {
  const std::string_view text = "https://a.example/?a&amp;b https://ｃurl.se/";
  held<urlward_found_urls, urlward_found_urls_free> urls;
  ASSERT_EQ(urlward_extract(text.data(), text.size(), "a.md", 4, urls.out(), nullptr), URLWARD_OK);
  ASSERT_EQ(urlward_found_urls_count(urls.it), 2U);
  EXPECT_EQ(seen(urlward_found_urls_at(urls.it, 0)->url), "https://a.example/?a&b");
  EXPECT_EQ(urlward_found_urls_at(urls.it, 0)->span.end, 26U);
  EXPECT_EQ(rules_of(urlward_found_urls_at(urls.it, 1)->findings), "");
  EXPECT_EQ(urlward_found_urls_at(urls.it, 2), nullptr);

  ASSERT_EQ(make(urlward_linter_options{}), URLWARD_OK);
  ASSERT_EQ(urlward_scan(linter.it, text.data(), text.size(), nullptr, 0, urls.out(), nullptr),
            URLWARD_OK);
  linter.out();
  ASSERT_EQ(urlward_found_urls_count(urls.it), 1U);
  const urlward_findings* const found = urlward_found_urls_at(urls.it, 0)->findings;
  EXPECT_EQ(rules_of(found), "disguised-host");
  EXPECT_EQ(urlward_findings_at(found, 0)->span.start, text.find("ｃ"));
  EXPECT_EQ(urlward_scan(nullptr, "", 0, nullptr, 0, urls.out(), nullptr),
            URLWARD_INVALID_ARGUMENT);
}

TEST_F(CApi, HostFacts) {
  ASSERT_EQ(make(urlward_linter_options{}), URLWARD_OK);
  held<urlward_host, urlward_host_free> host;
  const auto describe = [&](std::string_view name) {
    return urlward_describe_host(linter.it, name.data(), name.size(), host.out(), nullptr);
  };
  ASSERT_EQ(describe("www.gíthub.com"), URLWARD_OK);
  std::vector<maybe> forms;
  for (int32_t form = 0; form <= URLWARD_HOST_IMITATES + 1; ++form)
    forms.push_back(seen(urlward_host_get(host.it, form)));
  EXPECT_EQ(forms, (std::vector<maybe>{"www.xn--gthub-zsa.com",
                                       "www.gíthub.com",
                                       "www.xn--gthub-zsa.com",
                                       "com",
                                       "xn--gthub-zsa.com",
                                       "github.com",
                                       {}}));
  EXPECT_EQ(rules_of(urlward_host_findings(host.it)), "lookalike-host unlikely-spelling");
  for (const auto& [name, traits] :
       {std::pair{"a.dev", 12U}, {"☃.com", 0U}, {"0x7f.1", 5U}, {"[::1]", 6U}}) {
    ASSERT_EQ(describe(name), URLWARD_OK);
    EXPECT_EQ(urlward_host_traits(host.it), traits) << name;
  }
  EXPECT_EQ(describe("[::"), URLWARD_IPV6_UNCLOSED);
}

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

std::vector<maybe> all_of(const urlward_texts* list) {
  std::vector<maybe> all;
  for (const urlward_text each : std::span{list->items, list->count}) all.push_back(seen(each));
  return all;
}

TEST_F(CApi, ANormalizerTakesTheCommandsFlags) {
  held<urlward_normalizer, urlward_normalizer_free> made;
  held<urlward_texts, urlward_texts_free> texts;
  ASSERT_EQ(make(urlward_linter_options{.protect = one("bucher.example")}), 0);
  const std::array flags{text_of("refang"), text_of("unicode"), text_of("get={host} {suffix}")};
  const urlward_texts options{flags.data(), flags.size()};
  ASSERT_EQ(urlward_normalizer_new(&options, linter.it, made.out(), nullptr), 0);
  linter.out();
  const std::string_view text = "hxxp://bücher[.]example";
  ASSERT_EQ(urlward_normalize_text(made.it, text.data(), text.size(), texts.out(), nullptr), 0);
  EXPECT_EQ(all_of(texts.it), std::vector<maybe>{"xn--bcher-kva.example example"});
  EXPECT_EQ(urlward_normalize_text(made.it, "a", 1, texts.out(), nullptr), URLWARD_MISSING_SCHEME);
  EXPECT_EQ(urlward_normalizer_new(&one("strip"), nullptr, made.out(), error.out()),
            URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(message(), "there is no option 'strip'");
}

TEST_F(CApi, AListIsNormalisedInOneCall) {
  held<urlward_normalizer, urlward_normalizer_free> made;
  held<urlward_texts, urlward_texts_free> texts;
  ASSERT_EQ(urlward_normalizer_new(&one("unique-by={shape}"), nullptr, made.out(), nullptr), 0);
  const std::array<urlward_text, 3> links{{{"1", 1}, {"2", 1}, {"3", 1}}};
  const std::array<urlward_text, 3> pages{{{nullptr, 0}, {"http://a", 8}, {"http://a", 8}}};
  const urlward_texts urls{links.data(), links.size()};
  const urlward_texts bases{pages.data(), pages.size()};
  ASSERT_EQ(urlward_normalize_many(made.it, &urls, &bases, texts.out(), nullptr), 0);
  EXPECT_EQ(all_of(texts.it), (std::vector<maybe>{std::nullopt, "http://a/2", std::nullopt}));
  EXPECT_EQ(urlward_normalize_many(made.it, &urls, &one("a"), texts.out(), nullptr),
            URLWARD_INVALID_ARGUMENT);
  EXPECT_EQ(urlward_normalize_many(made.it, nullptr, nullptr, texts.out(), nullptr),
            URLWARD_INVALID_ARGUMENT);
}

TEST_F(CApi, ParametersAndExpressions) {
  held<urlward_texts, urlward_texts_free> texts;
  ASSERT_EQ(parse("http://a.example/?b=c+d&e"), 0);
  ASSERT_EQ(urlward_url_params(url.it, texts.out(), nullptr), 0);
  EXPECT_EQ(all_of(texts.it), (std::vector<maybe>{"b", "c d", "e", std::nullopt}));
  ASSERT_EQ(urlward_safe_browsing_expressions(url.it, texts.out(), nullptr), 0);
  EXPECT_EQ(all_of(texts.it), (std::vector<maybe>{"a.example/?b=c+d&e", "a.example/"}));
}

TEST_F(CApi, HowAUrlIsWritten) {
  const std::string_view text = "https://ｃurl.se/|";
  ASSERT_EQ(urlward_validate(text.data(), text.size(), nullptr, findings.out(), nullptr), 0);
  EXPECT_EQ(rules_of(findings.it), "invalid-URL-unit");
  held<urlward_explanation, urlward_explanation_free> made;
  ASSERT_EQ(urlward_explain(text.data(), text.size(), nullptr, made.out(), nullptr), 0);
  EXPECT_EQ(seen(made.it->host), "curl.se");
  EXPECT_EQ(made.it->port, 443);
  ASSERT_EQ(made.it->part_count, 3U);
  EXPECT_EQ(made.it->parts[1].part, URLWARD_PART_HOST);
  ASSERT_EQ(made.it->character_count, 1U);
  EXPECT_EQ(seen(made.it->characters->becomes), "c");
  EXPECT_EQ(urlward_is_portable(text.data(), text.size()), 0);
  EXPECT_EQ(urlward_is_portable(made.it->portable.data, made.it->portable.size), 1);
}

TEST_F(CApi, TheRulesAndOnesOwn) {
  for (std::size_t i = 0; i < rules().size(); ++i)
    EXPECT_EQ(seen(urlward_rule_at(i)->good_example), rules()[i]->good_example);
  EXPECT_EQ(urlward_rule_at(rules().size()), nullptr);
  urlward_pattern_rule own{text_of("own"), text_of("b$"), text_of("no"), URLWARD_SEVERITY_ERROR};
  ASSERT_EQ(make(urlward_linter_options{.rules = &own, .rule_count = 1}), 0);
  EXPECT_EQ(lint("https://a.example/b"), "own");
  own.severity = 3;
  EXPECT_EQ(make(urlward_linter_options{.rules = &own, .rule_count = 1}), URLWARD_INVALID_ARGUMENT);
}

}  // namespace
}  // namespace urlward::test
