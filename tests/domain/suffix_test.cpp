#include <sstream>

#include <urlward/urlward.hpp>

#include "domain/list_data.hpp"
#include "support/data.hpp"

namespace urlward::test {
namespace {

std::string split_of(std::string_view name, suffix_list list = suffix_list::all) {
  const mapped_host host = *parse_host(name);
  return std::string{host.registrable(list).value_or("-")}.append(" ").append(
      host.suffix(list).value_or("-"));
}

TEST(Suffix, TakesTheMappedHost) {
  EXPECT_EQ(split_of("WWW.EXAMPLE.CO。UK"), "example.co.uk co.uk");
  EXPECT_EQ(split_of("www.example.co.uk."), "example.co.uk. co.uk.");
  EXPECT_EQ(split_of("a.b.c.d.e.f.g.h.i.j.example.co.uk"), "example.co.uk co.uk");
  EXPECT_EQ(split_of("a.b.unlisted"), "b.unlisted unlisted");
  EXPECT_EQ(split_of("co.uk"), "- co.uk");
  for (const char* none : {"192.0.2.7", "0x7f.1", "[::1]", "a..com", ".com", "a.com..", "."}) {
    EXPECT_EQ(split_of(none), "- -") << none;
  }
}

TEST(Suffix, ThePrivateSectionCanBeLeftOut) {
  EXPECT_EQ(split_of("a.jo.github.io"), "jo.github.io github.io");
  EXPECT_EQ(split_of("a.jo.github.io", suffix_list::icann), "github.io io");
  EXPECT_EQ(split_of("a.b.compute.amazonaws.com", suffix_list::icann), "amazonaws.com com");
  EXPECT_EQ(split_of("a.www.ck", suffix_list::icann), "www.ck ck");
  EXPECT_EQ(split_of("a.b.ck", suffix_list::icann), "a.b.ck b.ck");
}

TEST(Suffix, EveryRuleOfTheBuiltInListHolds) {
  for (std::string rule : read_list("public_suffix_list.dat")) {
    const bool exception = rule.starts_with('!');
    if (exception || rule.starts_with('*')) rule.replace(0, 1, exception ? "" : "any");
    const mapped_host host = *parse_host(rule);
    EXPECT_EQ(exception ? host.registrable() : host.suffix(), host.ascii());
  }
}

void expect_same_without_filter(domain::suffix_rules rules, std::string_view rule) {
  ASSERT_FALSE(rules.filter.empty());
  const std::string name{parse_host(rule.substr(rule.find_first_not_of("!*.")))->ascii()};
  for (const std::string& each :
       {name, "a." + name, "b.a." + name + '.', name.substr(name.find('.') + 1)}) {
    for (const suffix_list list : {suffix_list::all, suffix_list::icann})
      ASSERT_EQ(rules.suffix_of(each, list),
                domain::suffix_rules{rules.installed}.suffix_of(each, list))
          << each;
  }
}

TEST(Suffix, TheFilterNeverChangesWhatLibpslSays) {
  for (const std::string& rule : read_list("public_suffix_list.dat"))
    expect_same_without_filter(detail::built_in_lists.suffixes, rule);
  const std::vector<std::string> lines{"*.a", "!x.a", "c.d.e", "*.f.g private", "!y.h"};
  const domain::suffix_store store{lines};
  for (const std::string& line : lines)
    expect_same_without_filter(store.rules(), line.substr(0, line.find(' ')));
}

TEST_F(Suite, PublicSuffixList) {
  int count = 0;
  for (const std::string& line : read_lines("psl/tests.txt")) {
    std::string name;
    std::string expected;
    std::istringstream{line} >> name >> expected;
    if (name.empty() || name.starts_with("//")) continue;
    const result<mapped_host> host = parse_host(name == "null" ? "" : name);
    EXPECT_EQ(host ? host->registrable().value_or("null") : "null", *domain_to_ascii(expected))
        << name;
    ++count;
  }
  EXPECT_EQ(count, 78);
}

}  // namespace
}  // namespace urlward::test
