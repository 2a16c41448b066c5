// What holds under both standards: lifetimes, limits and round trips.
#include <gtest/gtest.h>

#include "support/fields.hpp"
#include "support/generator.hpp"

namespace urlward::test {
namespace {

template <class Parser, class Text>
concept can_parse = requires { std::declval<Parser>().parse(std::declval<Text>()); };

static_assert(can_parse<parser&, std::string&> && can_parse<parser&, const std::string&>);
static_assert(can_parse<parser&, std::string_view> && can_parse<parser&, const char*>);
static_assert(!can_parse<parser&, std::string> && !can_parse<parser&, const std::string>);
static_assert(!can_parse<parser, std::string_view>);
static_assert(std::is_convertible_v<url&, url_view> && !std::is_convertible_v<url, url_view>);

class Parser : public testing::TestWithParam<standard> {};

TEST_P(Parser, AnHrefParsesToItself) {
  url_generator generate{4};
  const url base = *parse("http://jo@a.example:81/b/c?d#e", GetParam());
  int parsed_count = 0;
  for (int i = 0; i < 100'000; ++i) {
    const std::string input = generate.any();
    parse_options options{.reference = true};
    if (i % 2 == 0) options.base = base;
    const result<url> first = parse(input, GetParam(), options);
    if (!first) continue;
    ++parsed_count;
    ASSERT_EQ(fields(parse(first->href(), GetParam(), {.reference = true})), fields(*first))
        << input;
  }
  EXPECT_GT(parsed_count, 40'000);
}

TEST_P(Parser, TheLastViewMayBeTheNextInputOrBase) {
  url_generator generate{5};
  parser reused{GetParam()};
  url_view last = *reused.parse("http://a.example");
  for (int i = 0; i < 50'000; ++i) {
    const url copy{last};
    const std::string fresh = generate.any();
    const std::string_view input =
        generate.below(2) == 0 ? fresh : last.href().substr(0, generate.below(400));
    const bool with_base = generate.below(2) == 0;
    const std::string expected =
        fields(with_base ? parse(input, GetParam(), {.base = copy}) : parse(input, GetParam()));
    const result<url_view> next =
        with_base ? reused.parse(input, {.base = last}) : reused.parse(input);
    ASSERT_EQ(fields(next), expected);
    const bool outlives_fresh = next && next->href().data() != fresh.data();
    last = outlives_fresh ? *next : *reused.parse("http://a.example?b");
  }
}

TEST_P(Parser, RefusesInputPastTheLimitAndNamesIt) {
  const std::string longest = "http://a/" + std::string(limits{}.url - 9, 'x');
  EXPECT_TRUE(parse(longest, GetParam()));
  const result<url> refused = parse(longest + 'x', GetParam());
  ASSERT_EQ(fields(refused), "url-too-long");
  EXPECT_EQ(refused.error().message, "the URL is longer than the limit of 2097152 bytes");
  EXPECT_EQ(fields(parse("http://a/b", GetParam(), {.limits = {.url = 9}})), "url-too-long");
}

TEST_P(Parser, RefusesInvalidUtf8) {
  for (const char* input : {"http://a/\xC3", "http://a/?\xED\xA0\x80", "http://\xC0\xAF/"}) {
    EXPECT_EQ(fields(parse(input, GetParam())), "invalid-utf8") << input;
  }
}

TEST_P(Parser, RefusesABaseOfTheOtherStandard) {
  const url base =
      *parse("http://a/", GetParam() == standard::whatwg ? standard::rfc3986 : standard::whatwg);
  EXPECT_EQ(fields(parse("b", GetParam(), {.base = base})), "invalid-base");
  EXPECT_EQ(fields(parse("http://b/", GetParam(), {.base = base})), "invalid-base");
}

TEST_P(Parser, AnOwnedUrlOutlivesItsInputAndItsCopies) {
  std::string input = "ws://a/?b";
  url first = *parse(input, GetParam());
  input.assign(input.size(), 'x');
  const url second = std::move(first);
  EXPECT_EQ(second.query(), "b");
}

INSTANTIATE_TEST_SUITE_P(Standards, Parser, testing::Values(standard::whatwg, standard::rfc3986),
                         [](const auto& each) {
                           return each.param == standard::whatwg ? "Whatwg" : "Rfc3986";
                         });

TEST(Accessors, TellAbsentFromEmpty) {
  EXPECT_EQ(fields(parse("http://a")), "http|-|-|a|domain|-|/|-|-|http://a/");
  EXPECT_EQ(fields(parse("http://:p@a:1?#")), "http||p|a|domain|1|/|||http://:p@a:1/?#");
  EXPECT_EQ(fields(parse("http://u:@[::1]")), "http|u|-|[::1]|ipv6|-|/|-|-|http://u@[::1]/");
  EXPECT_EQ(fields(parse("x://")), "x|-|-||empty|-||-|-|x://");
  EXPECT_EQ(fields(parse("x://0x1")), "x|-|-|0x1|opaque|-||-|-|x://0x1");
  EXPECT_EQ(fields(parse("x:/..//a")), "x|-|-|-|-|-|//a|-|-|x:/.//a");
}

TEST(Limits, OnlyAHostThatNeedsIdnaIsLimited) {
  std::string host;
  while (host.size() < 2048) host += "é.a";
  EXPECT_TRUE(parse("http://" + host));
  EXPECT_EQ(fields(parse("http://" + host + 'a')), "host-too-long");
  EXPECT_TRUE(parse("http://" + host + 'a', standard::whatwg, {.limits = {.idna_host = 4096}}));
  EXPECT_TRUE(parse("http://xn--" + std::string(100'000, 'a')));
}

#ifdef URLWARD_ADDRESS_SANITIZER
TEST(ParserDeathTest, AStaleViewIsCaughtEvenWhenItCouldHaveBorrowed) {
  parser reused;
  const url_view stale = *reused.parse("https://example.com/");
  ASSERT_TRUE(reused.parse("https://example.org/"));
  EXPECT_DEATH(static_cast<void>(url{stale}), "use-after-free");
}
#else
TEST(View, BorrowsCanonicalText) {
  const std::string text = "https://example.com/a?b#c";
  parser reused;
  EXPECT_EQ(reused.parse(text)->href().data(), text.data());
}
#endif

// With validation errors asked for, no path is copied whole.
TEST(Parser, ACopiedPathHasNothingToChange) {
  std::vector<std::string> pieces{"/./", "/../", "/%2e/"};
  for (char byte = 0; byte < '\x7F'; ++byte) pieces.emplace_back(1, byte);
  pieces.insert(pieces.end(), {"\x7F", "é"});
  for (const std::string& piece : pieces) {
    for (const std::size_t size : {8U, 9U, 30U, 63U, 64U}) {
      for (std::size_t at = 0; at <= size; ++at) {
        const std::string text = "HTTP://a/" + std::string(size, 'x').insert(at, piece);
        std::vector<error> errors;
        const url slowly = *parse(text, standard::whatwg, {.validation_errors = &errors});
        ASSERT_TRUE(parse(text)->href() == slowly.href()) << text;
      }
    }
  }
}

}  // namespace
}  // namespace urlward::test
