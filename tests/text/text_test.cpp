#include <gtest/gtest.h>

#include <urlward/display.hpp>
#include <urlward/result.hpp>

#include "text/describe.hpp"
#include "text/icu.hpp"
#include "text/percent.hpp"
#include "text/swar.hpp"
#include "text/utf8.hpp"

namespace urlward::text {
namespace {

TEST(Result, GivesItsValueOrAFallback) {
  const result<std::string> good{"a"};
  const result<std::string> bad{error{errc::invalid_argument, {}, "no"}};
  EXPECT_TRUE(good.has_value() && !bad.has_value());
  EXPECT_EQ(good.value() + good.value_or("b") + bad.value_or("c"), "aac");
  EXPECT_THROW(static_cast<void>(bad.value()), std::bad_variant_access);
  EXPECT_EQ(*result{std::make_unique<int>(1)}.value_or(nullptr), 1);
  EXPECT_NO_THROW(result<void>{}.value());
  EXPECT_THROW(result<void>{bad.error()}.value(), std::bad_variant_access);
}

TEST(Utf8, EveryCodePointRoundTrips) {
  for (char32_t c = 0; c <= 0x10FFFF; c += c == 0xD7FF ? 0x801 : 1) {
    const std::string bytes = to_utf8(c);
    const character read = first_character(bytes);
    ASSERT_TRUE(read.valid && read.value == c && read.bytes == bytes) << code_point_number(c);
  }
}

TEST(Utf8, RepairsAsIcuDoes) {
  for (int lead = 0x7F; lead < 0x100; ++lead) {
    for (int second = 0x7F; second <= 0xC2; ++second) {
      for (const char* tail : {"", "\x80", "\xBF\x80", "a", "\x80z"}) {
        const std::string bytes =
            std::string{static_cast<char>(lead), static_cast<char>(second)} + tail;
        ASSERT_EQ(repair_utf8(bytes), to_utf8(to_utf16(bytes)));
      }
    }
  }
}

TEST(Printable, EscapesWhatCouldHideOrMoveText) {
  EXPECT_EQ(printable("aé日\\"), "aé日\\");
  EXPECT_EQ(printable("\x1B[2J\x7F\u009B"), "<U+001B>[2J<U+007F><U+009B>");
  // NOLINTNEXTLINE(misc-misleading-bidirectional): that is what is tested
  EXPECT_EQ(printable("\u202E\u2066\u05D0\u0661"), "<U+202E><U+2066><U+05D0><U+0661>");
  EXPECT_EQ(printable("\u00A0\u2028\u3164\U000E0041"), "<U+00A0><U+2028><U+3164><U+E0041>");
  EXPECT_EQ(printable("\xE2\x82 \xFF"), "<0xE2><0x82> <0xFF>");
}

TEST(Excerpt, IsShortAndKeepsBothEnds) {
  std::string text = "start";
  for (int i = 0; i < 1000; ++i) text += "é";
  const std::string shown = excerpt(text + "end");
  EXPECT_TRUE(shown.starts_with("starté") && shown.ends_with("éend") && shown.size() < 130)
      << shown;
  EXPECT_EQ(shown.find("<0x"), std::string::npos);
}

void expect_searches_find(char byte, std::size_t at, std::string text) {
  text[at] = byte;
  const auto value = static_cast<unsigned char>(byte);
  EXPECT_EQ(find_non_ascii(text), value >= 0x80 ? at : text.size());
  EXPECT_EQ(find_c0_control(text), value < ' ' ? at : text.size());
  EXPECT_EQ(is_visible_ascii(text), value > ' ' && value < 0x80);
  if (text.size() <= 64) {
    EXPECT_EQ(positions_of('.', text), byte == '.' ? std::uint64_t{1} << at : 0);
  }
  text[at == 0 ? 1 : at - 1] = '.';
  EXPECT_EQ(has_double('.', text), byte == '.');
}

TEST(Words, FindEveryByteInEveryPlace) {
  for (std::size_t size = 2; size <= 66; ++size) {
    for (std::size_t at = 0; at < size; ++at) {
      // "!" and "/" are one off from what is sought, and so meet any carry.
      for (int byte = 0; byte < 512; ++byte)
        expect_searches_find(static_cast<char>(byte), at,
                             std::string(size, byte < 256 ? '!' : '/'));
      ASSERT_FALSE(HasFailure()) << size << " " << at;
    }
  }
}

TEST(Percent, EncodesTextOfAnyLength) {
  std::string text;
  std::string expected;
  for (std::size_t i = 0; i < 1100; ++i) {
    const bool plain = i < 3 || (i < 400 && i % 3 == 0);
    text += plain ? 'a' : '\xE9';
    expected += plain ? "a" : "%E9";
    std::string out = "x";
    append_percent_encoded(out, text, non_ascii);
    ASSERT_EQ(out, 'x' + expected);
  }
}

}  // namespace
}  // namespace urlward::text
