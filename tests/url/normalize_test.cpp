#include <gtest/gtest.h>

#include "support/fields.hpp"
#include "support/generator.hpp"
#include "text/split.hpp"
#include "url/rfc3986/parse.hpp"
#include "url/scheme.hpp"

namespace urlward::test {
namespace {

using pairs = std::initializer_list<std::pair<std::string_view, std::string_view>>;

void expect_normal(standard which, normal_level level, pairs examples) {
  for (const auto& [input, expected] : examples) {
    const url parsed = *parse(input, which, {.reference = true, .zone_id = true});
    EXPECT_EQ(normalize(parsed, level).href(), expected);
  }
}

TEST(Normalize, DecodingNeverFormsAnEscapeOrADrive) {
  expect_normal(standard::whatwg, normal_level::safe,
                {{"http://a/%%32%65", "http://a/%%32e"},
                 {"http://a/%2%65", "http://a/%2%65"},
                 {"http://a/%25%32%65?%%7a", "http://a/%252e?%z"},
                 {"file:///%43|/%41", "file:///%43|/A"},
                 {"data:;base%364,%41", "data:;base%364,%41"},
                 {"ssh://%41.B%c3%a9/", "ssh://a.b%C3%A9/"}});
}

TEST(Normalize, FollowsSection62OfRfc3986) {
  expect_normal(standard::rfc3986, normal_level::safe,
                {{"eXAMPLE://a/./b/../b/%63/%7bfoo%7d", "example://a/b/c/%7Bfoo%7D"},
                 {"HTTP://U:%7e@%41.B:080", "http://U:~@a.b/"},
                 {"x://a:?#", "x://a?#"},
                 {"http://a/b/%2E%2e//c", "http://a//c"},
                 {"x:/a/..//b", "x:/.//b"},
                 {"http://[FE80::1%25Eth0]:0", "http://[fe80::1%25Eth0]:0/"},
                 {"../a/./%62", "../a/./b"},
                 {"urn:a/../b", "urn:a/../b"}});
}

TEST(Normalize, AKeyDropsWhatDoesNotTellPagesApart) {
  expect_normal(
      standard::whatwg, normal_level::key,
      {{"http://u:p@a.example./?b=2&UTM_x=1&a=2&%61=1#f", "http://a.example/?a=2&a=1&b=2"},
       {"http://a/?%75tm_source=1&", "http://a/"},
       {"http://1.2.3.4../", "http://1.2.3.4../"}});
}

/// What a server is asked for, decoded.
std::vector<std::string> meaning_of(const url_view& url) {
  const std::string scheme = text::lowered(url.scheme().value_or(""));
  const std::optional<std::uint16_t> usual = default_port(type_of(scheme));
  const std::string port{url.port().value_or("")};
  std::vector<std::string> all = {
      scheme, text::lowered(percent_decode(url.host().value_or("-"))),
      std::to_string(port.empty() ? usual.value_or(0) : std::stod(port))};
  for (const auto part : {url.username(), url.password(), url.fragment()}) {
    all.push_back(part ? ':' + percent_decode(*part) : "");
  }
  for (const std::string_view pair : text::split{url.query().value_or("\n"), '&'}) {
    for (const query_parameter& each : parse_query(pair)) {
      all.push_back(each.name);
      all.push_back(each.value ? '=' + *each.value : "");
    }
    all.emplace_back("&");
  }
  // Slashes are put aside while the rest is decoded, so that dot segments can be resolved.
  std::string path;
  for (const std::string_view segment : text::split{url.path(), '/'}) {
    for (const char c : percent_decode(segment)) path += c == '/' ? "<slash>" : std::string{c};
    path += '/';
  }
  path.pop_back();
  if (path.empty() && usual && url.host()) path = "/";
  all.push_back(path.starts_with('/') ? rfc3986::remove_dot_segments(path) : path);
  return all;
}

TEST(Normalize, IsIdempotentAndSafeKeepsTheMeaning) {
  url_generator generate{16};
  int changed = 0;
  for (int i = 0; i < 100'000; ++i) {
    std::string text = generate.any();
    for (std::size_t count = generate.below(4); count > 0; --count) {
      text.insert(generate.below(text.size() + 1),
                  generate.pick({"%", "%2", "%32", "%65", "%2e", "%2f", "%7E", "%26", "%2b",
                                 "&utm_a=1", "&", "."}));
    }
    const standard which = i % 2 == 0 ? standard::whatwg : standard::rfc3986;
    const result<url> parsed = parse(text, which, {.reference = true});
    if (!parsed) continue;
    for (const normal_level level :
         {normal_level::standard, normal_level::safe, normal_level::key}) {
      const url once = normalize(*parsed, level);
      const url again = *parse(once.href(), which, {.reference = true});
      ASSERT_EQ(normalize(again, level).href(), once.href()) << text;
    }
    const url safe = normalize(*parsed);
    ASSERT_EQ(meaning_of(safe), meaning_of(*parsed)) << text;
    changed += safe.href() == parsed->href() ? 0 : 1;
  }
  EXPECT_GT(changed, 10'000);
}

std::string tidied(std::string_view text, const tidy_options& options) {
  const result<tidy_text> outcome = tidy(text, options);
  return std::string{outcome ? outcome->text() : name(outcome.error().code)};
}

TEST(Tidy, GivesASchemeOnlyToWhatLacksOne) {
  for (const auto& [text, expected] :
       pairs{{"a.example/x", "https://a.example/x"},
             {"host:3000", "https://host:3000"},
             {"N/A", "missing-scheme"},
             {"=HYPERLINK(\"https://a.example/\")", "missing-scheme"},
             {"@SUM(A1)", "missing-scheme"},
             {"+1.5", "missing-scheme"},
             {"(a.example)", "missing-scheme"},
             {"a.example/(=)", "https://a.example/(=)"},
             {" //host", " https://host"},
             {"jo:pw@host", "https://jo:pw@host"},
             {"[::1]:80", "https://[::1]:80"},
             {"a.example/?u=http://b", "https://a.example/?u=http://b"},
             {"git@host:22/x", "https://git@host:22/x"},
             {"mailto:jo@host", "mailto:jo@host"},
             {"tel:5550100", "tel:5550100"},
             {"git@host:repo", "scp-syntax"},
             {"/x", "missing-scheme"},
             {"https//a.example", "missing-scheme"},
             {"a.example:jo/repo.git", "scp-syntax"}}) {
    EXPECT_EQ(tidied(text, {.default_scheme = "https"}), expected);
    EXPECT_EQ(static_cast<bool>(require_scheme(text)), text == expected) << text;
  }
}

TEST(Tidy, RefangsAndKnowsWhereThingsStood) {
  for (const auto& [text, expected] :
       pairs{{"hXXps[://]a[.]b(.)c[dot]d[:]1/e[.]f", "https://a.b.c.d:1/e.f"},
             {"hxxp[:]//a/?f[at]=(.)hxxp", "http://a/?f[at]=(.)hxxp"},
             {"hxxp[.]example", "hxxp.example"},
             {"fxp://[::1]/", "ftp://[::1]/"}}) {
    EXPECT_EQ(tidied(text, {.refang = true}), expected);
  }
  const tidy_text out = *tidy("a[.]b[.]c/d", {.refang = true, .default_scheme = "ws"});
  EXPECT_EQ(out.text(), "ws://a.b.c/d");
  EXPECT_EQ(out.locate({6, 10}), (byte_span{1, 9}));
}

}  // namespace
}  // namespace urlward::test
