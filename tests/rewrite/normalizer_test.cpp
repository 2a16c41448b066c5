#include <gtest/gtest.h>

#include <urlward/urlward.hpp>

namespace urlward::test {
namespace {

using texts = std::vector<std::string>;

std::string got(const texts& options, std::string_view text) {
  const result<std::string> made = normalizer{options}.normalize(text);
  return made ? *made : std::string{name(made.error().code)};
}

TEST(Normalizer, TakesOptionsByName) {
  EXPECT_EQ(got({}, "HTTP://A.example:80/%7e"), "http://a.example/~");
  EXPECT_EQ(got({"defang", "defang=false", "set=port=81", "append-query=a=b=c"}, "x://a"),
            "x://a:81?a=b%3Dc");
  EXPECT_EQ(got({"base=http://a.example/b/"}, "c"), "http://a.example/b/c");
  EXPECT_EQ(got({"set=port=x"}, "http://a.example/"), "edit-refused");
  EXPECT_EQ(got({}, "localhost:3000"), "missing-scheme");
  for (const texts& bad : std::vector<texts>{{""},
                                             {"strip"},
                                             {"level"},
                                             {"level=x"},
                                             {"defang=yes"},
                                             {"set=x=1"},
                                             {"get={x}"},
                                             {"base=b"},
                                             {"reference"},
                                             {"default-scheme=a:"},
                                             {"default-scheme=a", "base=x:"},
                                             {"standard=rfc3986", "idna=idna2008"}})
    EXPECT_THROW(normalizer{bad}, std::invalid_argument) << bad.front();
}

TEST(Normalizer, AnErrorLiesInTheTextAsItWasGiven) {
  const normalizer refanging{{"refang", "default-scheme=https"}};
  EXPECT_EQ(refanging.normalize("a[.]example:99999").error().span, (byte_span{12, 17}));
  EXPECT_EQ(refanging.normalize("hxxp://a[.]example:8x").error().span, (byte_span{19, 21}));
}

TEST(Template, TheSitesPieces) {
  const texts pieces{"get={subdomain}|{registrable}|{suffix}"};
  EXPECT_EQ(got(pieces, "http://a.B.example.co.uk./"), "a.b|example.co.uk.|co.uk.");
  EXPECT_EQ(got(pieces, "git://WWW.example.com"), "www|example.com|com");
  EXPECT_EQ(got(pieces, "http://example.com"), "|example.com|com");
  EXPECT_EQ(got(pieces, "http://co.uk"), "||co.uk");
  EXPECT_EQ(got(pieces, "http://1.2.3.4"), "||");
  EXPECT_EQ(got({pieces[0], "unicode", "defang"}, "http://a.ü.bücher.de"),
            "a[.]xn--tda|bücher[.]de|de");
}

TEST(Template, TheInputStaysOnOneLine) {
  EXPECT_EQ(got({"refang", "get={input}"}, "hxxp://a[.]b/\n\u200B"), "hxxp://a[.]b/%0A%E2%80%8B");
}

TEST(SafeBrowsing, TheCanonicalForm) {
  for (const auto& [text, canonical] : std::vector<std::pair<std::string, std::string>>{
           {"http://jo:pw@..A.example..:81", "http://a.example/"},
           {"https://a.example/%25252541%25%7e%20é#f", "https://a.example/A%25~%20%C3%A9"},
           {"http://a.example/%%34%31%2523", "http://a.example/A%23"},
           {"http://a.example/a//b/%252e%252e/%252e/c//?d//../e%2526",
            "http://a.example/a/c/?d//../e&"},
           {"http://a.example/%252e%252e/a/b/%252e%252e", "http://a.example/a/"},
           {"http://a.example/a%3F//b?", "http://a.example/a?//b?"},
           {"http://bücher.example/", "http://xn--bcher-kva.example/"},
           {"http://0x7f.1/", "http://127.0.0.1/"},
           {"http://192.0.2.07../", "http://192.0.2.7/"},
           {"http://[::ffff:192.0.2.7]/", "http://192.0.2.7/"},
           {"http://[64:ff9b::192.0.2.7]/", "http://192.0.2.7/"},
           {"http://[2001:0DB8:0::1]/", "http://[2001:db8::1]/"},
           {"mailto:jo@a.example", ""}})
    EXPECT_EQ(got({"get={safe-browsing}"}, text), canonical) << text;
}

TEST(SafeBrowsing, TheExpressions) {
  const auto of = [](std::string_view text) {
    const url parsed = *parse(text);
    return safe_browsing_expressions(parsed);
  };
  EXPECT_EQ(of("http://a.example.co.uk/x/y?z"),
            (texts{"a.example.co.uk/x/y?z", "a.example.co.uk/x/y", "a.example.co.uk/",
                   "a.example.co.uk/x/", "example.co.uk/x/y?z", "example.co.uk/x/y",
                   "example.co.uk/", "example.co.uk/x/"}));
  EXPECT_EQ(of("http://a.b.c.d.e.github.io"),
            (texts{"a.b.c.d.e.github.io/", "c.d.e.github.io/", "d.e.github.io/", "e.github.io/",
                   "github.io/"}));
  EXPECT_EQ(of("http://192.0.2.7/1/2/3/4/5/"),
            (texts{"192.0.2.7/1/2/3/4/5/", "192.0.2.7/", "192.0.2.7/1/", "192.0.2.7/1/2/",
                   "192.0.2.7/1/2/3/"}));
  EXPECT_EQ(of("http://co.uk"), texts{"co.uk/"});
  EXPECT_EQ(of("data:,a"), texts{});
  EXPECT_EQ(of("http://a.b.c.d.e.f.example/1/2/3/4/5?6").size(), 30U);
}

TEST(normalizer, a_list_keeps_the_first_of_each_kind_in_its_place) {
  const normalizer crawl{{"unique-by={shape}", "where-not={extension}~^png$"}};
  const std::vector<std::string_view> links{"1", "a.png", "2", "http://[", "1"};
  const std::vector<std::string_view> pages{"http://a.example/", "http://a.example/",
                                            "http://a.example/", "", "http://b.example/"};
  const std::vector<std::optional<std::string>> wanted{
      "http://a.example/1", {}, {}, {}, "http://b.example/1"};
  for (int call = 0; call < 2; ++call) EXPECT_EQ(crawl.normalize_many(links, pages), wanted);
  EXPECT_EQ(*crawl.normalize("http://a.example/a.png"), "");
  EXPECT_THROW(static_cast<void>(crawl.normalize_many(links, std::span{pages}.first(1))),
               std::invalid_argument);
}

}  // namespace
}  // namespace urlward::test
