#include <array>
#include <set>

#include <urlward/urlward.hpp>

#include "lint/linter.hpp"
#include "support/data.hpp"
#include "support/generator.hpp"

namespace urlward::test {
namespace {

// What the examples and the cases take to be the user's own.
constexpr std::array own_name_texts{"example.com", "www.bank.example", "сбербанк.рф", "müller.de",
                                    "カメラ.jp"};

linter with_rules(std::vector<const rule_info*> chosen) {
  lint_options options{.rules = std::move(chosen)};
  for (const char* name : own_name_texts) options.protect.push_back(*parse_host(name));
  return linter{options};
}

const linter& with_all_rules() {
  static const linter checker = with_rules({rules().begin(), rules().end()});
  return checker;
}

std::set<std::string> rule_names(const std::vector<finding>& findings) {
  std::set<std::string> names;
  for (const finding& found : findings) names.insert(found.rule);
  return names;
}

TEST(Rules, LabelledCases) {
  int checked = 0;
  for (const json& example : read_cases("lint.jsonl")) {
    SCOPED_TRACE(example.dump());
    const std::string text = example["url"];
    const result<url> parsed = parse(text);
    EXPECT_EQ(parsed && parsed->host() ? json(parsed->host().value_or("")) : json(),
              example["host"]);
    const std::set<std::string> found = rule_names(linter{}.lint(text));
    if (example["rule"].is_null()) {
      EXPECT_EQ(found, std::set<std::string>{});
    } else {
      EXPECT_TRUE(found.contains(example["rule"].get<std::string>()));
      ++checked;
    }
  }
  EXPECT_GE(checked, 20);
}

// Each case gives what one rule marks: the text under each of its findings.
TEST(Rules, HitsAndNearMisses) {
  for (const json& example : read_cases("rules.jsonl")) {
    SCOPED_TRACE(example.dump());
    const std::string text = example["url"];
    const linter checker = with_rules({find_rule(example["rule"].get<std::string>())});
    const result<url> base = parse(example.value("base", ""));
    std::vector<std::string> marks;
    std::string messages;
    const std::vector<finding> findings =
        base ? checker.lint(text, *base) : checker.lint_link(text, example.value("shown", ""));
    for (const finding& found : findings) {
      marks.emplace_back(text::slice(text, found.span));
      messages += found.message + '\n';
    }
    EXPECT_EQ(json(marks), example["marks"]);
    EXPECT_NE(messages.find(example.value("says", "")), std::string::npos) << messages;
    if (!example.contains("fix") || findings.empty()) continue;
    const std::optional<fix>& offered = findings.front().fix;
    EXPECT_EQ(offered ? json({{"url", offered->url}, {"safe", offered->safe}}) : json(),
              example["fix"]);
  }
}

TEST(Linter, FindingsLieInsideTheInputAndAreSafeToPrint) {
  url_generator generate{11};
  const url base = *parse("https://a.example/b");
  for (int i = 0; i < 50'000; ++i) {
    const std::string text = generate.any();
    for (const finding& found :
         i % 4 == 0 ? with_all_rules().lint(text, base) : with_all_rules().lint(text)) {
      ASSERT_TRUE(found.span.start <= found.span.end && found.span.end <= text.size()) << text;
      ASSERT_EQ(printable(found.message), found.message);
    }
  }
}

TEST(Linter, SkippingRulesForAnOrdinaryUrlLosesNothing) {
  url_generator generate{12};
  const parse_options options;
  std::vector<std::string> own_names;
  for (const char* name : own_name_texts) own_names.emplace_back(parse_host(name)->ascii());
  const lint::lint_data names{{own_names, true}};
  for (int i = 0; i < 50'000; ++i) {
    const std::string text = generate.any();
    const lint::context context{text, options, names};
    std::vector<finding> unskipped;
    for (const lint::rule* rule : lint::all_rules()) {
      lint::reporter report{rule->info, text, unskipped};
      rule->check(context, report);
    }
    ASSERT_EQ(rule_names(detail::compiled_linter::of(with_all_rules()).lint_alone(text)),
              rule_names(unskipped))
        << text;
  }
}

TEST(Linter, ASafeFixKeepsWhatABrowserSends) {
  url_generator generate{13};
  int checked = 0;
  for (int i = 0; i < 50'000; ++i) {
    const std::string text = i % 2 == 0 ? generate.any() : generate.ordinary() + "/é {";
    for (const finding& found : with_all_rules().lint(text)) {
      if (!found.fix || !found.fix->safe) continue;
      ASSERT_EQ(parse(found.fix->url)->href(), parse(text)->href()) << text;
      ++checked;
    }
  }
  EXPECT_GT(checked, 1000);
}

TEST(Linter, TrustExcusesALikenessButNoDisguise) {
  const linter checker{{.trust = {*parse_host("gíthub.com")}}};
  EXPECT_TRUE(checker.lint("https://www.gíthub.com./").empty());
  EXPECT_FALSE(checker.lint("https://ｇíthub.com/").empty());
  EXPECT_FALSE(checker.lint("https://gìthub.com/").empty());
}

TEST(Linter, APatternRuleSeesThroughOtherSpellings) {
  const linter checker{{.pattern_rules = {{"no-staging", "//staging[.]", "go\x1B away"}}}};
  const std::vector<finding> found = checker.lint("https://staging.a.example/");
  ASSERT_EQ(found.size(), 1U);
  EXPECT_EQ(found.front().span, (byte_span{6, 16}));
  EXPECT_EQ(found.front().message, "go<U+001B> away");
  EXPECT_TRUE(rule_names(checker.lint("https://STAGING.a.example")).contains("no-staging"));
  EXPECT_TRUE(checker.lint("https://a.example/staging.").empty());
  for (const pattern_rule& bad : {pattern_rule{"", "x", "m"}, {"A b", "x", "m"}, {"a", "(", "m"}})
    EXPECT_THROW(linter({.pattern_rules = {bad}}), std::invalid_argument);
}

TEST(Linter, APatternRuleMayHaveABuiltInRulesName) {
  const linter checker{{.pattern_rules = {{"credentials", "token=", "own"}}}};
  const std::vector<finding> found = checker.lint("https://jo:pw@a.example/?token=1");
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].rule, found[1].rule);
  EXPECT_EQ(found[1].message, "own");
}

TEST(Linter, AFindingOutlivesItsLinter) {
  const auto lint_with = [](const char* name) {
    return linter{{.pattern_rules = {{name, "staging", "m"}}}}.lint("https://staging.example/");
  };
  const std::vector<finding> first = lint_with("no-staging-hosts-in-here");
  const std::vector<finding> second = lint_with("another-rule-of-that-size");
  EXPECT_EQ(first.at(0).rule, "no-staging-hosts-in-here");
  EXPECT_EQ(second.at(0).rule, "another-rule-of-that-size");
}

TEST(Linter, NotesAreOffUntilChosen) {
  const std::string_view text = "https://example.com/?ids[]=1";
  EXPECT_TRUE(linter{}.lint(text).empty());
  EXPECT_TRUE(rule_names(with_all_rules().lint(text)).contains("not-rfc3986"));
}

TEST(Linter, AMisspeltRuleIsNotSkipped) {
  EXPECT_THROW(linter({.rules = std::vector{find_rule("ambigous-host")}}), std::invalid_argument);
}

TEST(Linter, OneUrlGivesAtMostTenFindingsOfARule) {
  std::string text = "https://example.com/";
  for (int i = 0; i < 1000; ++i) text += "a\u200B";
  EXPECT_EQ(linter{}.lint(text).size(), 10U);
}

TEST(Linter, AUrlPastTheLimitIsNeverPassed) {
  const linter checker{{.rules = std::vector{find_rule("disguised-ip")}, .limits = {.url = 10}}};
  EXPECT_EQ(rule_names(checker.lint("https://example.com/")), std::set<std::string>{"invalid-url"});
}

}  // namespace
}  // namespace urlward::test
