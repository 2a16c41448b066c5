// How many imitations are caught, and how many honest hosts are accused. The figures are printed.
#include <algorithm>
#include <iostream>
#include <map>
#include <set>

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

using host_list = std::vector<std::string>;

double percent_flagged(std::string_view what, const host_list& hosts,
                       const lint_options& options = {}) {
  const linter checker{options};
  const auto flagged = std::ranges::count_if(hosts, [&](const std::string& host) {
    return !checker.lint("https://" + host + '/').empty();
  });
  const double percent = 100.0 * static_cast<double>(flagged) / static_cast<double>(hosts.size());
  std::cout << what << ": " << flagged << " of " << hosts.size() << ", " << percent << "%\n";
  return percent;
}

std::string field_of(std::string_view row, std::size_t index) {
  for (; index > 0; --index) row = row.substr(row.find('\t') + 1);
  return std::string{row.substr(0, row.find('\t'))};
}

host_list column_of(const std::string& set, std::size_t index) {
  host_list fields = Corpus::read_lines(set);
  for (std::string& row : fields) row = field_of(row, index);
  return fields;
}

/// Groups a set's hosts by its last column, up to any colon: a language, a kind or a script.
std::map<std::string, host_list> groups_of(const std::string& set) {
  std::map<std::string, host_list> groups;
  for (const std::string& row : Corpus::read_lines(set)) {
    const std::string kind = row.substr(row.rfind('\t') + 1);
    groups[kind.substr(0, kind.find(':'))].push_back(field_of(row, 0));
  }
  return groups;
}

TEST_F(Corpus, RatesOnRealHosts) {
  EXPECT_LE(percent_flagged("idn-real.txt", column_of("idn-real.txt", 0)), 1.5);
  EXPECT_LE(percent_flagged("dns-names.txt", column_of("dns-names.txt", 0)), 0.2);
}

TEST_F(Corpus, RatesOnRealPhishingHosts) {
  host_list hosts = column_of("phishing-hosts.txt", 0);
  std::erase_if(hosts, [](const std::string& each) { return each.find("xn--") == text::npos; });
  EXPECT_GE(percent_flagged("phishing-hosts.txt, in Punycode", hosts), 85.0);
}

TEST_F(Corpus, RatesOnHonestWords) {
  const rule_info* const deviation = find_rule("idna-deviation");
  std::vector<const rule_info*> others;
  for (const rule_info* each : rules()) {
    if (each != deviation && each->severity != severity::note) others.push_back(each);
  }
  const std::string set = "honest-words.tsv";
  EXPECT_LE(percent_flagged(set, column_of(set, 0), {.rules = others}), 0.3);
  const auto languages = groups_of(set);
  EXPECT_EQ(languages.size(), 29U);
  for (const auto& [language, hosts] : languages) {
    EXPECT_LE(percent_flagged("  " + language, hosts, {.rules = others}), 1.5);
    percent_flagged("    idna-deviation", hosts, {.rules = std::vector{deviation}});
  }
}

TEST_F(Corpus, RatesOnImitationsOfPopularNames) {
  for (const auto& [set, least] : {std::pair{"idn-lookalikes.tsv", 99.5},
                                   {"ascii-lookalikes.tsv", 99.0},
                                   {"rendered-lookalikes.tsv", 99.0}}) {
    EXPECT_GE(percent_flagged(set, column_of(set, 0)), least);
    percent_flagged("  nothing protected", column_of(set, 0), {.default_protect = false});
  }
  const auto kinds = groups_of("rendered-lookalikes.tsv");
  EXPECT_EQ(kinds.size(), 3U);
  for (const auto& [kind, hosts] : kinds) EXPECT_GE(percent_flagged("  " + kind, hosts), 99.0);
}

TEST_F(Corpus, RatesOnImitationsOfNonLatinNames) {
  const std::string set = "non-latin-lookalikes.tsv";
  lint_options options;
  for (const std::string& target : column_of(set, 1))
    options.protect.push_back(*parse_host(target));
  percent_flagged(set, column_of(set, 0), options);
  percent_flagged("  nothing protected", column_of(set, 0), {.default_protect = false});
  const auto scripts = groups_of(set);
  EXPECT_EQ(scripts.size(), 5U);
  for (const auto& [script, hosts] : scripts)
    EXPECT_GE(percent_flagged("  " + script, hosts, options), 90.0);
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

// The filter that clears ordinary hosts depends on the lengths of the host and of its labels.
TEST(Rates, EveryAsciiTwinIsFoundInAHostOfAnyLength) {
  const std::vector<std::string> targets = read_list("popular-domains.txt");
  const std::set<std::string> popular{targets.begin(), targets.end()};
  std::map<std::string, host_list> kinds;
  for (std::string name : targets) {
    const std::size_t at = name.find_first_of("lo");
    const std::size_t stem_size = name.find('.');
    if (stem_size < 5 || at >= stem_size || name.starts_with("xn--")) continue;
    name[at] = name[at] == 'l' ? '1' : '0';
    if (popular.contains(name)) continue;
    const mapped_host host = *parse_host(name);
    host_list& hosts = kinds[host.registrable() == name ? "twins" : "subdomains"];
    hosts.push_back(name);
    hosts.push_back(std::string(1 + hosts.size() / 2 % 63, 'a') + '.' + name);
  }
  const lint_options options{.rules = std::vector{find_rule("ascii-lookalike")}};
  EXPECT_EQ(percent_flagged("twins", kinds.at("twins"), options), 100.0);
  // A twin such as "acc0unts.google.com" has the same owner as the name that it resembles.
  EXPECT_EQ(percent_flagged("subdomains", kinds.at("subdomains"), options), 0.0);
}

TEST(Rates, NoPopularNameIsAccused) {
  EXPECT_EQ(percent_flagged("popular-domains.txt", read_list("popular-domains.txt")), 0.0);
}

}  // namespace
}  // namespace urlward::test
