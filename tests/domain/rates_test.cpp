// How many imitations are caught, and how many honest hosts are accused. The figures are printed.
#include <algorithm>
#include <iostream>
#include <map>

#include <unicode/uspoof.h>

#include <urlward/urlward.hpp>

#include "support/data.hpp"
#include "support/generator.hpp"
#include "text/describe.hpp"
#include "text/icu.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"
#include "text/utf8.hpp"

namespace urlward::test {
namespace {

double percent_flagged(std::string_view what, const std::vector<std::string>& hosts,
                       const lint_options& options = {}) {
  const linter checker{options};
  const auto flagged = std::ranges::count_if(hosts, [&](const std::string& host) {
    return !checker.lint("https://" + host + '/').empty();
  });
  const double percent = 100.0 * static_cast<double>(flagged) / static_cast<double>(hosts.size());
  std::cout << what << ": " << flagged << " of " << hosts.size() << ", " << percent << "%\n";
  return percent;
}

TEST_F(Suite, RatesOnTheSharedSets) {
  std::vector<std::string> imitations = read_lines("../corpora/idn-lookalikes.tsv");
  for (std::string& line : imitations) line.resize(line.find('\t'));
  EXPECT_GE(percent_flagged("idn-lookalikes.tsv", imitations), 99.9);
  percent_flagged("idn-lookalikes.tsv, nothing protected", imitations, {.default_protect = false});
  EXPECT_LE(percent_flagged("idn-real.txt", read_lines("../corpora/idn-real.txt")), 0.5);
}

/// For each ASCII letter, whatever Unicode lists as confusable with it, or names as a form of it.
std::map<char, std::vector<std::string>> variants_of_letters() {
  UErrorCode status = U_ZERO_ERROR;
  USpoofChecker* const checker = uspoof_open(&status);
  std::map<char, std::vector<std::string>> variants;
  for (char32_t c = 0x80; c < 0x20000; ++c) {
    if (text::in_category(c, U_GC_C_MASK)) continue;
    const std::string self = text::to_utf8(c);
    const std::string name = text::unicode_name(c) + ' ';
    const std::string base = name.substr(0, name.find("WITH "));
    for (char letter = 'a'; letter <= 'z'; ++letter) {
      const bool named =
          base.find("LATIN ") != text::npos &&
          base.find(std::string{' ', static_cast<char>(letter - 'a' + 'A'), ' '}) != text::npos;
      if (named || uspoof_areConfusableUTF8(checker, self.data(), text::icu_length(self), &letter,
                                            1, &status) != 0) {
        variants[letter].push_back(self);
      }
    }
  }
  uspoof_close(checker);
  text::require_success(status);
  return variants;
}

// Those that map back to ASCII, or that browsers refuse, are left out: they are always caught.
TEST(Rates, OnOneSwappedLetter) {
  const std::vector<std::string> targets = read_list("popular-domains.txt");
  const std::map<char, std::vector<std::string>> variants = variants_of_letters();
  url_generator generate{14};
  std::vector<std::string> imitations;
  while (imitations.size() < 20'000) {
    std::string name = targets[generate.below(targets.size())];
    const std::size_t at = generate.below(name.find('.'));
    if (!variants.contains(name[at]) || name.find("xn--") != text::npos) continue;
    const std::vector<std::string>& choices = variants.at(name[at]);
    const result<mapped_host> host =
        parse_host(name.replace(at, 1, choices[generate.below(choices.size())]));
    if (host && host->ascii().starts_with("xn--")) imitations.emplace_back(host->ascii());
  }
  EXPECT_GE(percent_flagged("one swapped letter", imitations), 99.0);
  percent_flagged("one swapped letter, by lookalike-host alone", imitations,
                  {.rules = std::vector{find_rule("lookalike-host")}});
  percent_flagged("one swapped letter, nothing protected", imitations, {.default_protect = false});
}

TEST(Rates, NoPopularNameIsAccused) {
  EXPECT_EQ(percent_flagged("popular-domains.txt", read_list("popular-domains.txt")), 0.0);
}

}  // namespace
}  // namespace urlward::test
