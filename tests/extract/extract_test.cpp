#include <urlward/extract.hpp>

#include <gtest/gtest.h>

#include <urlward/config.hpp>

namespace urlward::test {
namespace {

using namespace std::string_view_literals;
using text_list = std::vector<std::string>;

std::string covered(std::string_view text, byte_span span) {
  return std::string{text.substr(span.start, span.end - span.start)};
}

text_list urls_in(std::string_view text, std::string_view filename = {}) {
  text_list urls;
  for (const found_url& each : extract(text, filename).value()) urls.emplace_back(each.url());
  return urls;
}

/// Returns "rule[text that the span covers]" for each finding.
text_list findings_in(std::string_view text, std::string_view filename = {},
                      const linter& checker = linter{}) {
  text_list all;
  for (const found_url& each : scan(checker, text, filename).value()) {
    for (const finding& found : each.findings())
      all.push_back(found.rule + '[' + covered(text, found.span) + ']');
  }
  return all;
}

TEST(Extract, AUrlEndsWhereAReaderWouldEndIt) {
  EXPECT_EQ(urls_in(""), text_list{});
  EXPECT_EQ(urls_in("a.example and https:// are no URLs"), text_list{});
  EXPECT_EQ(urls_in("See https://a.example/x, then (https://b.example/y_(z))."),
            (text_list{"https://a.example/x", "https://b.example/y_(z)"}));
  EXPECT_EQ(urls_in("请看https://a.example/x。谢谢"), text_list{"https://a.example/x"});
  EXPECT_EQ(urls_in("<https://a.example/>\r\n'ftp://b.example/'"),
            (text_list{"https://a.example/", "ftp://b.example/"}));
}

TEST(Extract, TheFileNameTellsTheEscapes) {
  EXPECT_EQ(urls_in("https://a.example/?a&amp;b", "a.html"), text_list{"https://a.example/?a&b"});
  EXPECT_EQ(urls_in("https://a.example/?a&amp;b", "a.txt"),
            text_list{"https://a.example/?a&amp;b"});
  EXPECT_EQ(urls_in(R"("https:\/\/a\u002eexample\/")", "dir/A.JSON"),
            text_list{"https://a.example/"});
}

TEST(Extract, TheFirstLineTellsTheSyntaxOfATextWithoutAName) {
  EXPECT_EQ(urls_in("<html>https://a.example/?a&amp;b"), text_list{"https://a.example/?a&b"});
}

TEST(Extract, LinksNeedNoWebScheme) {
  EXPECT_EQ(urls_in(R"(<a href="mailto:jo@a.example">x</a> <a href="/local">y</a>)", "a.html"),
            text_list{"mailto:jo@a.example"});
  EXPECT_EQ(urls_in("[x](//a.example/y) [z](../local.md)", "a.md"), text_list{"//a.example/y"});
}

TEST(Extract, ASpanCoversTheUrlAsItIsWritten) {
  for (const auto& [filename, before, written, after] :
       std::vector<std::array<std::string_view, 4>>{
           {"a.txt", "bücher ", "https://a.example/é", "."},
           {"a.txt", "\xFF\xFE ", "https://a.example/", " \xC3"},
           {"a.html", "<a href='", "https://a&#46;example/?a&amp;", "'>"},
           {"a.json", "[\"", R"(https:\/\/a.example\/)", "\"]"},
           {"a.sh", "\0curl \0"sv, "ht\0tps://a.exa\0\0mple/"sv, "\0 \0"sv}}) {
    const std::string text = std::string{before}.append(written).append(after);
    const std::vector<found_url> found = extract(text, filename).value();
    ASSERT_EQ(found.size(), 1U) << text;
    EXPECT_EQ(covered(text, found[0].span()), written);
    EXPECT_TRUE(found[0].findings().empty());
  }
}

TEST(Extract, ATemplateIsLeftOutUnlessItsHostDeceives) {
  EXPECT_EQ(urls_in("https://${HOST}/a", "a.sh"), text_list{});
  EXPECT_EQ(urls_in("https://${x}.gіthub.com/", "a.sh"), text_list{"https://${x}.gіthub.com/"});
}

TEST(Extract, ResultsOutliveTheText) {
  auto text = std::make_unique<std::string>("go to https://ｃurl.se/ now");
  const found_url found = scan(linter{}, *text).value().at(0);
  text.reset();
  EXPECT_EQ(found.url(), "https://ｃurl.se/");
  EXPECT_EQ(found.findings().at(0).rule, "disguised-host");
}

TEST(Extract, Limits) {
  const std::string long_url = "https://a.example/" + std::string(2 * limits{}.url, 'a');
  const text_list found = urls_in(long_url + " https://b.example/");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_GT(found[0].size(), limits{}.url);
  EXPECT_LT(found[0].size(), long_url.size());
  EXPECT_TRUE(findings_in(long_url).at(0).starts_with("invalid-url["));

  const std::string huge((std::size_t{256} << 20U) + 1, ' ');
  EXPECT_EQ(extract(huge).error().message, "the text is longer than 256 MiB");
  EXPECT_EQ(scan(linter{}, huge).error().code, errc::invalid_argument);
}

TEST(Scan, FindingsPointIntoTheText) {
  EXPECT_EQ(findings_in("https://a.example/ and https://ｃurl.se/"),
            text_list{"disguised-host[ｃ]"});
  EXPECT_EQ(findings_in("<a href='https://&#xFF43;url.se/'>", "a.html"),
            text_list{"disguised-host[&#xFF43;]"});
}

TEST(Scan, AFixEditsTheText) {
  std::string text = "Read [this](http://github.com/a?b&amp;c).";
  // In prose the finding is a note, which is shown only if its rule is chosen by name.
  EXPECT_TRUE(scan(linter{}, text, "a.md").value().empty());
  const linter chosen{{.rules = std::vector{find_rule("hsts-downgrade")}}};
  const finding found = scan(chosen, text, "a.md").value().at(0).findings().at(0);
  EXPECT_EQ(found.severity, severity::note);
  if (!found.fix) FAIL() << "the finding has no fix";
  const text_edit& edit = found.fix->edits.at(0);
  text.replace(edit.span.start, edit.span.end - edit.span.start, edit.replacement);
  EXPECT_EQ(text, "Read [this](https://github.com/a?b&amp;c).");
}

TEST(Scan, LinkTextIsComparedWithItsTarget) {
  for (const auto& [filename, text] :
       {std::pair{"a.md", "[https://bank.example.com](https://evil.example.org/)"},
        {"a.html", "<a href='https://evil.example.org/'><b>https://bank.example.com</b></a>"}}) {
    const text_list found = findings_in(text, filename);
    ASSERT_EQ(found.size(), 1U) << text;
    EXPECT_TRUE(found[0].starts_with("misleading-link[")) << found[0];
  }
}

TEST(Scan, RulesMakeTheirExceptionsForUrlsInFiles) {
  for (const auto& [url, text] :
       {std::pair{"https://user:password@a.example/", "use https://user:password@a.example/"},
        {"mongodb://a:1,b:2/", "use mongodb://a:1,b:2/"},
        {"javascript:void(0)", "<a href='javascript:void(0)'>"},
        {"http://github.com/a", "<a xmlns='http://github.com/a'>"}}) {
    EXPECT_FALSE(linter{}.lint(url).empty()) << url;
    EXPECT_EQ(findings_in(text, "a.html"), text_list{}) << text;
  }
}

TEST(Scan, ATextCannotExcuseItself) {
  EXPECT_EQ(findings_in("https://ｃurl.se/ urlward: ignore[disguised-host]"),
            text_list{"disguised-host[ｃ]"});
}

TEST(Scan, TheLinterChoosesTheRules) {
  const linter other{config{}.add("select", "credentials")};
  EXPECT_EQ(findings_in("https://ｃurl.se/ https://jo:s3cret@a.example/", {}, other).size(), 1U);
  EXPECT_EQ(findings_in("https://ｃurl.se/", {}, other), text_list{});
}

}  // namespace
}  // namespace urlward::test
