#include <iostream>
#include <regex>

#include <urlward/urlward.hpp>

#include "idna/deviation.hpp"
#include "idna/mapping.hpp"
#include "idna/punycode.hpp"
#include "idna/stable.hpp"
#include "idna/uts46.hpp"
#include "support/data.hpp"
#include "support/fields.hpp"
#include "support/generator.hpp"
#include "text/describe.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::test {
namespace {

std::string shown(const result<std::string>& converted) {
  return converted ? *converted : converted.error().message;
}

TEST(Profiles, DifferWhereTheStandardsDo) {
  const auto all = [](std::string_view name) {
    std::string forms;
    for (const idna_profile profile : {idna_profile::uts46, idna_profile::uts46_strict,
                                       idna_profile::idna2008, idna_profile::idna2003}) {
      const result<std::string> ascii = domain_to_ascii(name, profile);
      forms += (forms.empty() ? "" : " ") + (ascii ? *ascii : "-");
    }
    return forms;
  };
  EXPECT_EQ(all("Ä。Ａ"), "xn--4ca.a xn--4ca.a xn--4ca.a xn--4ca.a");
  EXPECT_EQ(all("aẞ"), "xn--a-qfa xn--a-qfa xn--a-qfa xn--a-vum");
  EXPECT_EQ(all("aß"), "xn--a-qfa xn--a-qfa xn--a-qfa ass");
  EXPECT_EQ(all("ΟΣ"), "xn--0xai xn--0xai xn--0xag xn--0xai");
  EXPECT_EQ(all("☕"), "xn--53h xn--53h - xn--53h");
  EXPECT_EQ(all("ⓐ"), "a a - a");
  EXPECT_EQ(all("a_b.é."), "a_b.xn--9ca. - a_b.xn--9ca. a_b.xn--9ca.");
  EXPECT_EQ(all("xn--a"), "xn--a - - xn--a");
  EXPECT_EQ(all("a/b"), "- - - -");
  EXPECT_EQ(all("℀"), "- - - -");
  EXPECT_EQ(all(std::string_view{"é\0a", 4}), "- - - -");
  EXPECT_EQ(all(""), "- - - -");
}

TEST(Idna2008, AnErrorNamesTheLabelTheCharacterAndTheRule) {
  for (const auto& [name, message] : std::initializer_list<std::pair<std::string, std::string>>{
           {"a.b☕", "in the label 'b☕', U+2615 HOT BEVERAGE is not allowed by IDNA2008"},
           {"xn--53h", "in the label 'xn--53h', U+2615 HOT BEVERAGE is not allowed by IDNA2008"},
           {"é_a", "in the label 'é_a', '_' is not allowed by IDNA2008"},
           {"-ü", "in the label '-ü', '-' cannot start or end an IDNA2008 label"},
           {"a·b",
            "in the label 'a·b', U+00B7 MIDDLE DOT may stand only between two 'l' (CONTEXTO)"},
           {"a・b",
            "in the label 'a・b', U+30FB KATAKANA MIDDLE DOT may stand only among Japanese "
            "(CONTEXTO)"},
           {"a\u200Db",
            "in the label 'a<U+200D>b', U+200D ZERO WIDTH JOINER stands where no script needs a "
            "joiner (CONTEXTJ)"},
           {"1.\u05D0",
            "in the label '1', '1' cannot start a label in a name with right-to-left text (bidi "
            "rule 1)"},
           {"xn--abc-", "the label 'xn--abc-' starts with 'xn--' but is no A-label"},
           {"é..a", "a DNS name has no empty label"}}) {
    EXPECT_EQ(shown(domain_to_ascii(name, idna_profile::idna2008)), message);
  }
  EXPECT_EQ(shown(domain_to_unicode("XN--LL-0EA.cat", idna_profile::idna2008)), "l·l.cat");
}

TEST(Idna2008, AppliesToUrlHostsByOption) {
  const parse_options options{.idna = idna_profile::idna2008};
  EXPECT_EQ(parse("http://Fa%C3%9F.example", standard::whatwg, options)->host(),
            "xn--fa-hia.example");
  EXPECT_EQ(parse("http://0x7f.1", standard::whatwg, options)->host(), "127.0.0.1");
  const std::string_view text = "http://a.xn--53h.example/";
  EXPECT_EQ(located(parse(text, standard::whatwg, options).error(), text),
            "domain-to-ASCII[xn--53h]");
}

TEST(StableNames, GiveWhatIcuGives) {
  std::vector<char32_t> assigned;
  for (char32_t c = 0x21; c < 0x1FB00; ++c) {
    const bool uniform = (c >= 0x3400 && c < 0xA000) || (c >= 0xAC00 && c < 0xF900);
    if (!uniform && !text::in_category(c, U_GC_CN_MASK)) assigned.push_back(c);
  }
  url_generator generate{15};
  int taken = 0;
  for (int i = 0; i < 200'000; ++i) {
    // Neighbours are of one script, and so interact.
    const std::size_t near = generate.below(i % 2 == 0 ? 4'000 : assigned.size() - 64);
    std::string name;
    for (std::size_t size = 1 + generate.below(5); size > 0; --size) {
      name += generate.below(6) == 0 ? generate.pick({"a", "1", "-", ".", "xn--"})
                                     : text::to_utf8(assigned[near + generate.below(64)]);
    }
    std::optional<std::string> quick{std::in_place};
    if (!idna::append_if_stable(*quick, name)) quick.reset();
    if (!quick) continue;
    ++taken;
    ASSERT_EQ(quick, idna::to_ascii(name)) << name;
    ASSERT_TRUE(idna::find_deviations(name).empty()) << name;
  }
  EXPECT_GT(taken, 40'000);
}

/// The fields of a line of Unicode's data, unescaped.
std::vector<std::string> fields_of(const std::string& line) {
  static const std::regex escape{R"(\\u(....)|\\x\{(\w+)\})"};
  std::vector<std::string> fields;
  for (const std::string_view field :
       text::split{std::string_view{line}.substr(0, line.find('#')), ';'}) {
    std::string rest{text::trim(field, text::byte_set{" \t"})};
    std::string& value = fields.emplace_back();
    for (std::smatch match; std::regex_search(rest, match, escape); rest = match.suffix()) {
      const unsigned long c = std::stoul(match.str(1) + match.str(2), nullptr, 16);
      value += match.prefix().str() + text::to_utf8(static_cast<char32_t>(c));
    }
    value += rest;
  }
  return fields;
}

bool matches(const result<std::string>& converted, const std::string& expected,
             const std::string& status) {
  return status == "[]" ? converted && *converted == expected : !converted;
}

/// Whether the linked ICU cannot know one of the characters.
bool is_too_new(const std::string& text) {
  return idna::icu_needs_correction() && std::ranges::any_of(text::to_utf32(text), [](char32_t c) {
           return text::in_category(c, U_GC_CN_MASK) || c == 0x1806;
         });
}

TEST_F(Suite, UnicodeIdnaTestV2) {
  int count = 0;
  int too_new = 0;
  for (const std::string& line : read_lines("unicode/IdnaTestV2.txt")) {
    std::vector<std::string> field = fields_of(line);
    if (field.size() < 5) continue;
    ++count;
    // A blank field repeats an earlier one.
    if (field[1].empty()) field[1] = field[0];
    if (field[2].empty()) field[2] = "[]";
    if (field[3].empty()) field[3] = field[1];
    if (field[4].empty()) field[4] = field[2];
    const std::string source = field[0] == "\"\"" ? "" : field[0];
    const result<std::string> unicode = domain_to_unicode(source, idna_profile::uts46_strict);
    const result<std::string> ascii = domain_to_ascii(source, idna_profile::uts46_strict);
    if (matches(unicode, field[1], field[2]) && matches(ascii, field[3], field[4])) continue;
    ++too_new;
    EXPECT_TRUE(!unicode && !ascii && is_too_new(field[1])) << line << '\n'
                                                            << shown(unicode) << '\n'
                                                            << shown(ascii);
  }
  EXPECT_EQ(count, 6391);
  std::cout << "IdnaTestV2.txt: " << too_new << " of " << count << " refused as too new for ICU\n";
}

// Each character after a letter of its direction, as an A-label so that nothing is mapped.
TEST_F(Suite, UnicodeIdna2008Categories) {
  int too_new = 0;
  for (const std::string& line : read_lines("unicode/Idna2008.txt")) {
    const std::vector<std::string> field = fields_of(line);
    if (field.size() < 2 || (field[1] != "PVALID" && field[1] != "DISALLOWED")) continue;
    const auto first = static_cast<char32_t>(std::stoul(field[0], nullptr, 16));
    const auto last =
        static_cast<char32_t>(std::stoul(field[0].substr(field[0].rfind('.') + 1), nullptr, 16));
    for (char32_t c = std::max(first, U'\x80'); c <= last && c < 0xE0000; ++c) {
      if (c >= 0xD800 && c <= 0xF8FF) continue;
      const std::string name = (text::is_right_to_left(c) ? "\u05D0" : "日") + text::to_utf8(c);
      const result<std::string> ascii =
          domain_to_ascii(idna::encode_label(name), idna_profile::idna2008);
      if (static_cast<bool>(ascii) == (field[1] == "PVALID")) continue;
      ++too_new;
      EXPECT_TRUE(!ascii && shown(ascii).find("too new for the linked libidn2") != text::npos)
          << text::describe(c) << ": " << shown(ascii);
    }
  }
  std::cout << "Idna2008.txt: " << too_new << " valid characters refused as too new for libidn2\n";
}

}  // namespace
}  // namespace urlward::test
