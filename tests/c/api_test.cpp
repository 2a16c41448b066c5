#include <urlward/urlward.hpp>

#include "c/fixture.hpp"

namespace urlward::test {
namespace {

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
