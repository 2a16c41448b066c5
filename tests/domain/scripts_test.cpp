// The table of characters and the checks on it, against ICU's own spoof checker.

#include <memory>

#include <gtest/gtest.h>
#include <unicode/uscript.h>
#include <unicode/uspoof.h>

#include <urlward/urlward.hpp>

#include "domain/homograph/label_checks.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "support/generator.hpp"
#include "text/describe.hpp"
#include "text/icu.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::test {
namespace {

bool icu_objects(int checks, const std::string& label) {
  UErrorCode status = U_ZERO_ERROR;
  const std::unique_ptr<USpoofChecker, decltype(&uspoof_close)> checker{uspoof_open(&status),
                                                                        uspoof_close};
  uspoof_setRestrictionLevel(checker.get(), USPOOF_SINGLE_SCRIPT_RESTRICTIVE);
  uspoof_setChecks(checker.get(), checks, &status);
  const int failed =
      uspoof_checkUTF8(checker.get(), label.data(), text::icu_length(label), nullptr, &status);
  text::require_success(status);
  return (failed & checks) != 0;
}

// Since Unicode 16 this covers many accents, which belonged to every script before.
bool is_used_with_latin(const domain::glyph& each) {
  return uscript_hasScript(static_cast<UChar32>(each.value), USCRIPT_LATIN) != 0;
}

TEST(Scripts, AgreeWithIcusSpoofChecker) {
  url_generator generate{13};
  int objections = 0;
  for (int i = 0; i < 20'000; ++i) {
    std::string text{generate.pick({"é", "я", "日", "ก"})};
    for (std::size_t size = generate.below(4); size > 0; --size) {
      text += generate.pick({"a",  "j",  "1",  "-", "é", "я", "α", "日",     "ひ",     "カ",
                             "ー", "한", "ㄅ", "ก", "๑", "क", "१", "\u0301", "\u0307", "\u0E34"});
    }
    text = text::to_nfc(text);
    const std::string ascii = idna::encode_label(text);
    const domain::unicode_name name{ascii};
    const domain::label& label = name.labels().front();
    // Only a mix with Latin may be excused.
    if (domain::find_mixed_scripts(label)) {
      ASSERT_TRUE(icu_objects(USPOOF_RESTRICTION_LEVEL, text)) << text;
    } else if (std::ranges::none_of(label.glyphs, is_used_with_latin)) {
      ASSERT_FALSE(icu_objects(USPOOF_RESTRICTION_LEVEL, text)) << text;
    }
    ASSERT_EQ(domain::find_mixed_digits(label).has_value(), icu_objects(USPOOF_MIXED_NUMBERS, text))
        << text;
    if (icu_objects(USPOOF_INVISIBLE | USPOOF_HIDDEN_OVERLAY, text)) {
      ASSERT_TRUE(domain::find_unusual_character(label)) << text;
      ++objections;
    }
  }
  EXPECT_GT(objections, 50);
}

TEST(DisguisedHost, FiresOnAllThatIsMappedOrIgnoredButPlainCaseAndTypedLetters) {
  const linter checker{{.rules = std::vector{find_rule("disguised-host")}}};
  int fired = 0;
  std::u32string typed;
  for (char32_t c = 0x80; c < 0xE1000; c += c == 0xD7FF ? 0x801 : 1) {
    if (text::in_category(c, U_GC_CN_MASK) && !text::is_invisible(c)) continue;
    const std::string written = text::to_utf8(c);
    const std::string mapped = idna::map(written);
    if (mapped == written) continue;
    const std::string letter =
        text::is_right_to_left(text::to_utf32(mapped + 'a').front()) ? "\u05D0" : "a";
    const std::string host = letter + written + letter + ".example";
    if (!parse_host(host)) continue;
    const bool plain_case =
        !text::is_ascii(mapped) && text::property_value(c, UCHAR_NFKC_QUICK_CHECK) == UNORM_YES &&
        (text::in_category(c, U_GC_LU_MASK) || text::script_of(c) == USCRIPT_CHEROKEE);
    const bool is_quiet = checker.lint("https://" + host).empty();
    EXPECT_TRUE(is_quiet || !plain_case) << text::describe(c);
    EXPECT_TRUE(plain_case || !is_portable("https://" + host)) << text::describe(c);
    if (is_quiet && !plain_case) typed += c;
    fired += is_quiet ? 0 : 1;
  }
  EXPECT_EQ(typed,
            U"\u0587"                                            // Armenian
            U"\u0675\u0676\u0677\u0678"                          // Kazakh, in Arabic letters
            U"\u0958\u0959\u095A\u095B\u095C\u095D\u095E\u095F"  // Devanagari
            U"\u09DC\u09DD\u09DF"                                // Bengali
            U"\u0A33\u0A36\u0A59\u0A5A\u0A5B\u0A5E"              // Gurmukhi
            U"\u0B5C\u0B5D"                                      // Oriya
            U"\u0E33\u0EB3\u0EDC\u0EDD"                          // Thai and Lao
            U"\u0F43\u0F4D\u0F52\u0F57\u0F5C\u0F69\u0F73\u0F75\u0F76\u0F78\u0F81"
            U"\u0F93\u0F9D\u0FA2\u0FA7\u0FAC\u0FB9");  // Tibetan
  EXPECT_GT(fired, 4'000);
}

TEST(Display, IsUnicodeOnlyWhenNothingIsSuspect) {
  const linter checker{{.rules = std::vector<const rule_info*>{}}};
  for (const char* honest : {"bücher.example", "пример.рф", "faß.example", "a.example.", "[::1]"}) {
    EXPECT_EQ(checker.display(*parse_host(honest)), honest);
  }
  for (const char* suspect :
       {"аррӏе.com", "gíthub.com", "a⁄b.example", "ɢood.example", "xn--a.example", "☕.example",
        "1a.xn--4db", "می\u200Cخواهم.example"}) {
    const mapped_host host = *parse_host(suspect);
    EXPECT_EQ(checker.display(host), host.ascii());
  }
}

TEST(Protection, RefusesWhatIsNoName) {
  for (const char* bad : {"localhost", "192.0.2.7", "a..example"}) {
    EXPECT_THROW(linter({.protect = {*parse_host(bad)}}), std::invalid_argument) << bad;
  }
}

TEST(Protection, FindsEachOfManyNames) {
  lint_options options{.default_protect = false};
  const auto stem = [](int i) { return "brand" + std::to_string(i * 7919) + "shop"; };
  for (int i = 0; i < 20'000; ++i) options.protect.push_back(*parse_host(stem(i) + ".example"));
  const linter checker{options};
  for (int i = 0; i < 20'000; i += 37) {
    EXPECT_TRUE(checker.lint_host(stem(i) + ".example").empty());
    EXPECT_EQ(checker.lint_host(stem(i) + "s.example").at(0).rule, "typosquat");
    EXPECT_EQ(checker.lint_host(stem(i).replace(2, 1, "á") + ".example").at(0).rule,
              "lookalike-host");
  }
  EXPECT_TRUE(checker.lint_host("opéra.com").empty());
}

}  // namespace
}  // namespace urlward::test
