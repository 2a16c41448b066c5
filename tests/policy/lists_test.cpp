// Lists as they are published, and the indexes behind every list.
#include <set>

#include "ip/network_set.hpp"
#include "policy/checks.hpp"
#include "policy/lists/url_list.hpp"
#include "policy/spellings.hpp"
#include "support/generator.hpp"
#include "support/scratch.hpp"
#include "text/regex.hpp"

namespace urlward::test {
namespace {

using text::concat;
using Lists = scratch_test;

/// Returns those of the hosts that the list covers.
std::string covered(std::string_view list, std::string_view hosts) {
  const match_list entries = *match_list::from_text(list);
  EXPECT_EQ(entries.warnings(), "") << list;
  std::string found;
  for (const std::string_view host : text::split{hosts, ' '}) {
    if (*entries.matches(concat("https://", host))) found.append(found.empty() ? "" : " ") += host;
  }
  return found;
}

TEST_F(Lists, EachFormSaysWhetherSubdomainsCount) {
  constexpr std::string_view hosts = "b.test a.b.test ab.test b.test.c test";
  for (const char* exact : {"b.test", "B.Test.", "0.0.0.0 b.test", "127.0.0.1\tc.test b.test#why",
                            ":: b.test", "192.0.2.1 b.test", "b.test # why", "b.test ; why"})
    EXPECT_EQ(covered(exact, hosts), "b.test") << exact;
  for (const char* tree :
       {"||b.test^", "||b.test^|", "||b.test^$important,all", "*.b.test", ".b.test"})
    EXPECT_EQ(covered(tree, hosts), "b.test a.b.test") << tree;

  const policy rules = policy_of({{"only-list", write("allow", "*.b.test\n.c.test\nd.test\n")}});
  for (const char* host : {"a.b.test", "c.test", "a.c.test", "d.test"})
    EXPECT_EQ(rules_of(rules, concat("https://", host)), "") << host;
  for (const char* host : {"b.test", "a.d.test"})
    EXPECT_EQ(rules_of(rules, concat("https://", host)), "host-not-listed") << host;
}

TEST_F(Lists, CommentsHeadersAndLocalhostAreNoEntries) {
  EXPECT_EQ(covered("[Adblock Plus 2.0]\n! a.test\n# a.test\n; a.test\n127.0.0.1 localhost\n"
                    "255.255.255.255 broadcasthost\nfe80::1%lo0 localhost\n0.0.0.0 0.0.0.0\n"
                    "::1 ip6-localhost ip6-loopback\n127.0.0.1 localhost.localdomain b.test\n",
                    "a.test localhost 127.0.0.1 0.0.0.0 ip6-loopback b.test"),
            "b.test");
}

TEST_F(Lists, NoSpellingEvadesAnEntry) {
  const match_list list = *match_list::from_text(
      "bücher.test\n||bad.test^\n192.0.2.0/24 ; SBL1\n[2001:db8::1]\n||127.0.0.1^\n"
      "https://site.test/dl/\nhttps://site.test/get?id=7#top\nhttp://github.com/a\nhttps://"
      "github.com/b\n");
  for (const char* url : {"https://BÜCHER.test/",
                          "https://xn--bcher-kva.test..",
                          "https://b%61d.test:8443/",
                          "https://ｂａｄ。test",
                          "HTTPS:bad.test",
                          "https://good.test@bad.test/",
                          "git://A.B%41D.test/x",
                          "https://bad.test\\@good.test/",
                          "https://good.test\\@bad.test/",
                          "ftp://0xC0.0.2.7/",
                          "http://3221225991/",
                          "http://[::ffff:192.0.2.7]/",
                          "http://[64:ff9b::c000:207]/",
                          "http://[2001:DB8:0::1]/",
                          "http://0/",
                          "ssh://0xC0.0.2.7/",
                          "https://site.test/dl",
                          "ws://site.test/DL/",
                          "https://site.test.:443/x/..%2F%64l/a",
                          "https://site.test//dl;v=1/a",
                          "https://site.test/get?id=%37&x=1",
                          "https://github.com/a",
                          "http://github.com/b"})
    EXPECT_TRUE(*list.matches(url)) << url;
  for (const char* url :
       {"https://bad.test@good.test/", "https://good.test/bad.test\\", "https://notbad.test/",
        "mailto:jo@bad.test", "http://192.0.3.1/", "https://site.test/dlx", "ftp://site.test/dl/",
        "https://site.test:8443/dl/", "https://site.test/get", "https://site.test/get?id=77"})
    EXPECT_FALSE(*list.matches(url)) << url;
  for (const char* text : {"", "bad.test/x", "bad.test:8080", "/x", "https://bad.test:x/"})
    EXPECT_FALSE(list.matches(text).has_value()) << text;
}

TEST_F(Lists, ALineThatIsNotUnderstoodIsReportedAndListsNothing) {
  for (const char* line :
       {"a.test##.ad", "||a.test^$third-party", "||a.test/ads^$script", "@@||a.test^$xhr",
        "a*.test", "*", "192.0.2.1/24", "192.0.2.1 scanner", "192.0.2.1 - 192.0.2.9", "0300.0.2.1",
        "a.test/x$image", "server=/a.test/192.0.2.53", "/a.test/", "a.test b.test",
        "a.test,phishing", "https://*.test/", "hxxps://a.test/", "a..test"}) {
    const match_list list = *match_list::from_text(concat("c.test\n\n", line, "\n"));
    EXPECT_TRUE(list.warnings().starts_with("<list>:3: skipped '")) << line;
    EXPECT_TRUE(list.warnings().ends_with("\n<list>: 1 line was not understood\n")) << line;
    EXPECT_FALSE(*list.matches("https://a.test/") || *list.matches("https://192.0.2.1/")) << line;
    EXPECT_FALSE(match_list::from_text(line).has_value()) << line;
  }
  std::string many = "c.test\n";
  for (int i = 0; i < 25; ++i) many += "a b\n";
  const policy rules = policy_of({{"deny-list", write("many", many)}});
  EXPECT_EQ(std::ranges::count(rules.warnings(), '\n'), 21);
  EXPECT_NE(rules.warnings().find("many: 25 lines were not understood"), text::npos);
}

TEST_F(Lists, AnEntryThatDoesNotDecodeIsAnError) {
  EXPECT_FALSE(match_list::from_text("a.test\nm\xFCll.test\n").has_value());
  EXPECT_TRUE(match_list::from_text("# M\xFCller\na.test # M\xFCller\n").has_value());
}

TEST_F(Lists, ADoubtfulEntryCountsAndIsReported) {
  for (const char* line :
       {"https://a.test/x,malware", "https://a.test/*/x", "https://a.test/x$all"}) {
    const match_list list = *match_list::from_text(line);
    EXPECT_NE(list.warnings().find("taken as one URL"), text::npos) << line;
    EXPECT_TRUE(*list.matches(line));
  }
}

TEST_F(Lists, AnAllowListTakesNoException) {
  for (const char* line : {"@@||b.a.test^", "server=/b.a.test/#", "b.a.test CNAME rpz-passthru."}) {
    EXPECT_THROW(policy_of({{"only-list", write("allow", concat(".a.test\n", line))}}),
                 std::invalid_argument);
  }
}

TEST_F(Lists, WhatAFailedDownloadLeavesIsNoList) {
  for (const char* text :
       {"", "\n \r\n", "Forbidden", "Forbidden.\n", "404", "404: Not Found", "null", "[]", "N/A",
        "A problem", "no ns found", "<!DOCTYPE html>\n<title>\nb.test\n</title>\n# x",
        "{\n\"error\": 1\n}", "Too many requests\nPlease write to\nhelp.b.test\n",
        "# Not Found\n\nThe page is gone\nSorry\n", "127.0.0.1 localhost", "@@||b.test^"}) {
    EXPECT_FALSE(match_list::from_text(text).has_value()) << text;
    EXPECT_THROW(policy_of({{"deny-list", write("list", text)}}), std::invalid_argument) << text;
  }
  EXPECT_EQ(covered("# Hosts on our network\nwiki\n", "wiki b.test"), "wiki");
  EXPECT_TRUE(*match_list::from_text("My list\nb.test\n")->matches("https://b.test"));
}

TEST_F(Lists, AdblockRules) {
  constexpr std::string_view paths =
      "b.test/dl b.test/dl/a.exe b.test/dl/a.exe2 a.b.test/DL/A.exe?x b.test/dlx b.test:8/dl/a.exe";
  for (const auto& [rule, expected] :
       named_values{{"||b.test/dl/a.exe^$all", "b.test/dl/a.exe a.b.test/DL/A.exe?x"},
                    {"||b.test/dl/a.exe", "b.test/dl/a.exe b.test/dl/a.exe2 a.b.test/DL/A.exe?x"},
                    {"|https://b.test/dl/a.exe|", "b.test/dl/a.exe"},
                    {"||b.test/*/*.exe^$doc,popup", "b.test/dl/a.exe a.b.test/DL/A.exe?x"},
                    {"||b.test^*?X", "a.b.test/DL/A.exe?x"},
                    {"||b.test:8^", "b.test:8/dl/a.exe"}})
    EXPECT_EQ(covered(rule, paths), expected) << rule;
  constexpr std::string_view hosts = "test b.test a.b.test ab.test ad1.b.test b.testing";
  for (const auto& [rule, expected] :
       named_values{{"||*.test^", "b.test a.b.test ab.test ad1.b.test"},
                    {"|*.b.test^", "a.b.test ad1.b.test"},
                    {"|b.test^", "b.test"},
                    {"://b.test^", "b.test"},
                    {".b.test^", "a.b.test ad1.b.test"},
                    {"||b.test", "b.test a.b.test ad1.b.test"},
                    {"||ad*.b.test^ # why", "ad1.b.test"},
                    {"||ad1.", "ad1.b.test"}})
    EXPECT_EQ(covered(rule, hosts), expected) << rule;
}

TEST_F(Lists, AnExceptionLiftsOnlyTheEntriesOfItsOwnList) {
  constexpr std::string_view urls =
      "b.test a.b.test x.a.b.test b.test/ok/x b.test/ok/..%2Fx 192.0.2.1 192.0.2.2";
  for (const auto& [list, expected] : named_values{
           {"@@||a.b.test^\n||b.test^\n||x.a.b.test^", "b.test b.test/ok/x b.test/ok/..%2Fx"},
           {"||a.b.test^$important\n@@||a.b.test^", "a.b.test x.a.b.test"},
           {"||a.b.test^$important\n@@||x.a.b.test^$important", "a.b.test"},
           {"b.test\n@@||b.test/ok/", "b.test b.test/ok/..%2Fx"},
           {"||b.test/ok/\n@@||b.test^", ""},
           {"192.0.2.0/24\n@@||192.0.2.1^", "192.0.2.2"},
           {"||*.test^$denyallow=b.test\n||x.a.b.test^", "x.a.b.test"},
           {"||*.test^$denyallow=a.b.test\n@@|b.test^", ""}})
    EXPECT_EQ(covered(list, urls), expected) << list;
  const std::string open = write("open", "||c.test^\n@@||a.test^\n@@||10.0.0.1^\n");
  const policy rules = policy_of({{"deny-list", open}, {"deny-list", write("shut", "a.test\n")}});
  EXPECT_EQ(rules_of(rules, "https://a.test/"), "denied-host");
  EXPECT_EQ(rules_of(rules, "https://10.0.0.1/"), "private-address");
}

TEST_F(Lists, SquidGuardLeavesOutTheScheme) {
  EXPECT_EQ(covered("b.test/play\nc.test:88/~jo/?u=http://x#top\n192.0.2.1/1234\n",
                    "b.test/play/1 www.b.test/play a.b.test/play b.test/news b.test/player "
                    "c.test:88/~jo/?u=http://x c.test:88/~jo/ 192.0.2.1/1234 192.0.2.1"),
            "b.test/play/1 www.b.test/play c.test:88/~jo/?u=http://x 192.0.2.1/1234");
  const policy only = policy_of({{"only-list", write("allow", "b.test/api/\n")}});
  EXPECT_EQ(rules_of(only, "https://b.test/api/x"), "");
  EXPECT_EQ(rules_of(only, "https://b.test/API/x"), "url-not-listed");
}

TEST_F(Lists, TheFormatsOfDnsServers) {
  constexpr std::string_view hosts = "b.test a.b.test x.a.b.test c.test";
  constexpr std::string_view tree = "b.test a.b.test x.a.b.test";
  for (const auto& [list, expected] : named_values{
           {"address=/b.test/#", tree},
           {"address=/.b.test/0.0.0.0 # why", tree},
           {"local=/b.test/c.test/", hosts},
           {"server=/b.test/\nserver=/a.b.test/#\nlocal=/x.a.b.test/", "b.test x.a.b.test"},
           {"server:\n  local-zone: \"b.test.\" always_null", tree},
           {"local-zone:\"b.test\" static\nlocal-zone: a.b.test transparent", "b.test"},
           {"local-data: \"b.test. 60 IN A 0.0.0.0\"", "b.test"},
           {"$TTL 2h\n@ IN SOA localhost. root.localhost. (\n1 ; serial\n6h\n1h\n1w\n2h )\n"
            "  IN NS localhost.\n NS b.\nb.test CNAME .\n*.b.test 60 IN CNAME *. ; why",
            tree},
           {"*.b.test CNAME rpz-drop.\na.b.test CNAME rpz-passthru.", "x.a.b.test"},
           {"rpz.local. SOA a. b. 1 2 3 4 5\nB.test.rpz.local. A 0.0.0.0\n AAAA ::", "b.test"},
           {"$ORIGIN rpz.\n@ SOA a b 1 2 3 4 5\n$ORIGIN test.rpz.\nc CNAME .", "c.test"}})
    EXPECT_EQ(covered(list, hosts), expected) << list;
  EXPECT_EQ(covered("24.0.2.0.192.rpz-ip CNAME .\n48.zz.db8.2001.rpz-ip CNAME .\n"
                    "128.1.zz.db9.2001.rpz-ip CNAME .\n",
                    "192.0.2.7 192.0.3.7 [2001:db8::5] [2001:db9::1] [2001:db9::2]"),
            "192.0.2.7 [2001:db8::5] [2001:db9::1]");
}

TEST_F(Lists, OnlyADenyListMayBeEmpty) {
  const std::string empty = write("empty", "# nothing\n127.0.0.1 localhost\n");
  EXPECT_EQ(rules_of(policy_of({{"deny-list", empty}}), "https://a.test/"), "");
  EXPECT_EQ(policy_of({{"deny-list", empty}}).warnings(), "");
  EXPECT_THROW(policy_of({{"only-list", empty}, {"only-host", "a.test"}}), std::invalid_argument);
  EXPECT_THROW(policy_of({{"deny-list", folder + "/none"}}), std::invalid_argument);
  EXPECT_EQ(match_list::from_file(folder + "/none").error().code, errc::file_failed);
}

TEST_F(Lists, ADeniedNetworkHoldsForNamesAndAnAllowedOneOpensNothing) {
  const std::string list = write("nets", "192.31.196.0/24\n10.0.0.0/8\nhttps://b.test/api/\n");
  EXPECT_EQ(rules_of(policy_of({{"deny-list", list}}), "https://a.test/"), "denied-address");
  const policy only = policy_of({{"only-list", list}, {"only-host", "c.test"}});
  EXPECT_EQ(rules_of(only, "https://192.31.196.1/"), "");
  EXPECT_EQ(rules_of(only, "https://c.test/"), "");
  EXPECT_EQ(rules_of(only, "https://b.test/api/x"), "");
  EXPECT_EQ(rules_of(only, "https://b.test/x"), "url-not-listed");
  EXPECT_EQ(rules_of(only, "http://b.test/api/x"), "url-not-listed");
  EXPECT_EQ(rules_of(only, "https://a.test/"), "host-not-listed");
  EXPECT_EQ(rules_of(only, "https://10.0.0.1/"), "private-address");
}

// The alphabets are small, so that entries often nest, repeat and match.
class Indexes : public testing::Test {
 protected:
  std::string name() {
    std::string made{random.pick({"a", "b", "ab"})};
    for (std::size_t i = random.below(4); i > 0; --i) made += random.pick({".a", ".b", ".ab"});
    return made;
  }

  std::string path() {
    std::string made;
    for (std::size_t i = random.below(4); i > 0; --i)
      made += random.pick({"/a", "/b", "/ab", "/a-"});
    return made.empty() || random.below(3) == 0 ? made + '/' : made;
  }

  ip_address address(std::size_t prefix = 128) {
    std::array<std::uint8_t, 16> bytes{};
    // IPv6 addresses lie on both sides of the IPv4-mapped ones.
    for (const std::size_t at : {0U, 9U, 12U, 13U, 15U})
      bytes[at] = static_cast<std::uint8_t>(random.below(3) * 127);
    if (random.below(2) == 0) {
      bytes[0] = bytes[9] = 0;
      bytes[10] = bytes[11] = 0xFF;
    }
    for (std::size_t bit = prefix; bit < 128; ++bit)
      bytes[bit / 8] &= static_cast<std::uint8_t>(~(0x80U >> bit % 8));
    return ip_address{bytes};
  }

  /// Both outcomes must be common, or the test would prove little.
  void compare(bool indexed, bool linear, std::string_view what) {
    EXPECT_EQ(indexed, linear) << what;
    ++(linear ? hits : misses);
  }
  void TearDown() override { EXPECT_GT(10 * std::min(hits, misses), std::max(hits, misses)); }

  url_generator random{19};
  int hits = 0;
  int misses = 0;
};

TEST_F(Indexes, HostsAgreeWithALinearSearch) {
  for (int round = 0; round < 300; ++round) {
    policy_options options;
    lint_options trusting{.rules = std::vector{find_rule("embedded-domain")}};
    for (std::size_t i = random.below(12); i > 0; --i) {
      options.deny_hosts.push_back(
          *parse_host_pattern(concat(random.pick({"", ".", "*."}), name())));
      trusting.trust.push_back(*parse_host(name() + ".org"));
    }
    const policy rules{options};
    const linter checker{trusting};
    for (int i = 0; i < 30; ++i) {
      const std::string plain = name();
      const mapped_host host = *parse_host(concat(plain, random.pick({"", "."})));
      compare(
          rules_of(rules, concat("https://", host.ascii())).starts_with("denied-host"),
          std::ranges::any_of(options.deny_hosts, [&](auto& each) { return each.matches(host); }),
          host.ascii());
      const std::string bait = "paypal.com." + plain + ".org";
      compare(checker.lint_host(bait).empty(),
              std::ranges::any_of(
                  trusting.trust,
                  [&](auto& each) { return bait.ends_with(concat(".", each.ascii())); }),
              bait);
    }
  }
}

TEST_F(Indexes, NetworksAgreeWithALinearSearch) {
  for (int round = 0; round < 1000; ++round) {
    std::vector<ip_network> networks;
    for (std::size_t i = random.below(16); i > 0; --i) {
      const std::size_t prefix = random.below(8) == 0 ? random.below(96) : 96 + random.below(33);
      const ip_address first = address(prefix);
      networks.push_back(
          *parse_network(first.text() + '/' + std::to_string(prefix - (first.is_ipv4() ? 96 : 0))));
    }
    const detail::network_set index{networks};
    for (int i = 0; i < 30; ++i) {
      const ip_address sought = address();
      const ip_network* const found = index.find(sought);
      EXPECT_TRUE(found == nullptr || found->contains(sought));
      compare(found != nullptr,
              std::ranges::any_of(networks, [&](auto& each) { return each.contains(sought); }),
              sought.text());
    }
  }
}

TEST_F(Indexes, PrefixesAgreeWithALinearSearch) {
  const auto origin = [&] {
    return random.pick({"https://a.test", "https://a.test.b", "https://a.test:8"});
  };
  const auto is_under = [](const std::string& url, const std::string& prefix) {
    return url == prefix || url.starts_with(prefix.ends_with('/') ? prefix : prefix + '/');
  };
  for (int round = 0; round < 300; ++round) {
    std::vector<std::string> texts(random.below(10));
    std::vector<url_prefix> prefixes;
    for (std::string& each : texts)
      prefixes.push_back(*parse_url_prefix(each = concat(origin(), path()), list_role::allow));
    const allowed_prefixes allowed{prefixes};
    denied_prefixes::builder to_deny;
    for (const url_prefix& each : prefixes) to_deny.add(each);
    const denied_prefixes denied = std::move(to_deny).build();
    for (int i = 0; i < 30; ++i) {
      const std::string start{origin()};
      const url target =
          *parse(concat(start, path(), random.pick({"", "", "/..%2Fb", ";b", "//a"})));
      const std::set<std::string> paths =
          find_readings(target, {}, list_role::allow).value_or(server_readings{}).paths;
      const auto is_listed = [&](std::string_view end, const std::string& reading) {
        return std::ranges::any_of(
            texts, [&](auto& each) { return is_under(concat(start, reading, end), each); });
      };
      compare(allowed.holds_every_reading(target, {}),
              std::ranges::all_of(paths, std::bind_front(is_listed, "")), target.href());
      compare(denied.find_any_reading(target, {}).has_value(),
              std::ranges::any_of(paths, std::bind_front(is_listed, "/")), target.href());
    }
  }
}

TEST_F(Indexes, PatternsAgreeWithALinearSearch) {
  for (int round = 0; round < 200; ++round) {
    std::vector<std::string> patterns(random.below(12));
    for (std::string& each : patterns) {
      each = random.pick({"", "", "^", "(?i)", "\\b"});
      for (std::size_t i = 1 + random.below(3); i > 0; --i)
        each += random.pick({"a", "B", "/", ".", ".*", "[^/]+", "(a|b/)", "é?", "-{2}", "|b-"});
      each += random.pick({"", "", "$", "\\b"});
    }
    const text::regex_set index{patterns};
    for (int i = 0; i < 30; ++i) {
      const std::string text = concat(random.pick({"", "a", "é", "\n", "\xff"}), path());
      std::set<std::size_t> found;
      index.find_all(text, found);
      for (std::size_t at = 0; at < patterns.size(); ++at)
        compare(found.contains(at), index[at].find(text).has_value(), patterns[at] + " in " + text);
    }
  }
}

TEST(Patterns, TooLargeForOneAutomatonAreStillTried) {
  std::vector<std::string> patterns(40, "\\pL{100}x");
  patterns.emplace_back("/admin");
  std::set<std::size_t> found;
  text::regex_set{patterns}.find_all("/admin", found);
  EXPECT_EQ(found, std::set<std::size_t>{40});
}

TEST(RegexSet, ALongListKeepsItsIndices) {
  // These need three automata, and the first, second and third have one of the matches each.
  const std::string padding(1000, 'a');
  std::vector<std::string> patterns(2000);
  for (std::size_t i = 0; i < patterns.size(); ++i)
    patterns[i] = "/" + std::to_string(i) + "/" + padding;
  std::set<std::size_t> found;
  text::regex_set{patterns}.find_all(patterns[1000] + patterns[1999] + patterns[999], found);
  EXPECT_EQ(found, (std::set<std::size_t>{999, 1000, 1999}));
}

TEST(RegexSet, LongPatternsDoNotMakeRe2GiveUp) {
  // Each dot is a node, and RE2 complains on standard error of each that is past its limit.
  std::vector<std::string> patterns(1100);
  for (std::size_t i = 0; i < patterns.size(); ++i) {
    patterns[i] = "/" + std::to_string(i) + "/";
    for (int pair = 0; pair < 500; ++pair) patterns[i] += "a.";
  }
  testing::internal::CaptureStderr();
  const text::regex_set all{patterns};
  EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
  EXPECT_EQ(all.find_any(patterns[42]), &all[42]);
}

}  // namespace
}  // namespace urlward::test
