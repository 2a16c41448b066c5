#include <gtest/gtest.h>

#include <urlward/urlward.hpp>

#include "policy/checks.hpp"
#include "support/generator.hpp"
#include "text/split.hpp"

namespace urlward::test {
namespace {

std::string judge(std::string_view text, const policy_options& options = {},
                  std::string_view addresses = public_address) {
  return rules_of(policy{options}.check(text, answering(addresses)));
}

/// The same as a literal and as an answer.
std::string judge_address(std::string_view address, const policy_options& options = {}) {
  const bool is_ipv6 = address.find(':') != text::npos;
  std::string rules =
      judge(text::concat("http://", is_ipv6 ? "[" : "", address, is_ipv6 ? "]" : ""), options);
  EXPECT_EQ(judge("http://a.test/", options, address), rules) << address;
  return rules;
}

void expect_all(std::string_view addresses, std::string_view rule,
                const policy_options& options = {}) {
  for (const std::string_view each : text::split{addresses, ' '})
    EXPECT_EQ(judge_address(each, options), rule) << each;
}

std::vector<ip_network> nets(std::string_view list) {
  std::vector<ip_network> parsed;
  for (const std::string_view each : text::split{list, ' '}) parsed.push_back(*parse_network(each));
  return parsed;
}

std::vector<host_pattern> hosts(std::string_view pattern) { return {*parse_host_pattern(pattern)}; }

TEST(Addresses, BothEndsOfEachSpecialRange) {
  expect_all(
      "0.0.0.0 0.255.255.255 10.0.0.0 10.255.255.255 100.64.0.0 100.127.255.255 127.0.0.0 "
      "127.255.255.255 169.254.0.0 169.254.255.255 172.16.0.0 172.31.255.255 192.0.0.0 192.0.0.8 "
      "192.0.0.11 192.0.0.255 192.0.2.0 192.0.2.255 192.88.99.0 192.88.99.255 192.168.0.0 "
      "192.168.255.255 198.18.0.0 198.19.255.255 198.51.100.0 198.51.100.255 203.0.113.0 "
      "203.0.113.255 224.0.0.0 239.255.255.255 240.0.0.0 255.255.255.255 :: ::1 64:ff9b:1:: 100:: "
      "100:0:0:1:: 1fff:: 2001:1:: 2001:1::4 2001:2:: 2001:10:: 2001:1ff:: 2001:db8:: "
      "2001:db8:ffff:: 3fff:: 3fff:fff:: 4000:: 5f00:: fc00:: fdff:: fe80:: febf:: fec0:: ff02::1",
      "private-address");
  expect_all(
      "1.0.0.0 9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 126.255.255.255 128.0.0.0 "
      "169.253.255.255 169.255.0.0 172.15.255.255 172.32.0.0 192.0.0.9 192.0.0.10 192.0.1.0 "
      "192.0.3.0 192.52.193.0 192.167.255.255 192.169.0.0 192.175.48.0 198.17.255.255 198.20.0.0 "
      "223.255.255.255 2000:: 2001:1::1 2001:1::2 2001:1::3 2001:3:: 2001:4:112:: 2001:20:: "
      "2001:3f:: 2001:200:: 2001:db9:: 2003:: 2620:4f:8000:: 3fff:1000::",
      "");
}

TEST(Addresses, UnwrappedToDenyAndNeverToAllow) {
  constexpr std::string_view wrapped =
      "64:ff9b::10.0.0.1 64:ff9b:1::a00:1 2002:a00:1:: 2001:0:c01f:c401::f5ff:fffe "
      "2001:0:a00:1::3fe0:3bfe ::10.0.0.1 ::ffff:0:a00:1 2003::5efe:a00:1 2003::200:5efe:a00:1";
  expect_all(wrapped, "private-address");
  expect_all(wrapped, "private-address", {.allow_nets = nets("10.0.0.0/8")});
  expect_all(wrapped, "private-address", {.allow_nets = nets("::/0")});
  expect_all(wrapped, "", {.allow_nets = nets("::/0 10.0.0.0/8")});
  expect_all(wrapped, "denied-address",
             {.allow_nets = nets("::/0 0.0.0.0/0"), .deny_nets = nets("10.0.0.1")});
  expect_all("2002:c01f:c401:: 2001:0:c01f:c401::3fe0:3bfe ::192.31.196.1", "private-address");
  expect_all("64:ff9b::192.31.196.1 ::ffff:192.31.196.1", "");
  expect_all("::ffff:10.0.0.1", "private-address", {.allow_nets = nets("::/0")});
  expect_all("::ffff:10.0.0.1 10.0.0.1", "", {.allow_nets = nets("::ffff:10.0.0.0/104")});
}

TEST(Addresses, MetadataOpensOnlyByItsExactAddress) {
  constexpr std::string_view metadata =
      "169.254.169.254 168.63.129.16 100.100.100.200 fd00:ec2::254 ::ffff:168.63.129.16 "
      "100.96.0.96 100.80.80.80 11.255.255.100 169.254.169.253 fd00:ec2::123 169.254.2.7";
  expect_all(metadata, "metadata-address",
             {.allow_nets = nets("0.0.0.0/0 ::/0 169.254.169.254/31")});
  expect_all(metadata, "", {.allow_nets = nets(metadata)});
  expect_all("64:ff9b::168.63.129.16", "metadata-address",
             {.allow_nets = nets("168.63.129.16/32")});
  EXPECT_EQ(judge("http://a.test", {.allow_private_hosts = hosts("a.test")}, "168.63.129.16"),
            "metadata-address");
}

TEST(Addresses, DenialWins) {
  expect_all(
      "127.0.0.1 0.0.0.0 :: ::ffff:127.0.0.1", "denied-address",
      {.allow_nets = nets("0.0.0.0/0 ::/0 127.0.0.1"), .deny_nets = nets("127.0.0.0/8 ::1")});
  EXPECT_EQ(judge("http://a.test", {.deny_hosts = hosts(public_address)}), "denied-address");
}

TEST(Addresses, BadNetworks) {
  for (const char* bad :
       {"", "/8", "10/8", "10.0.0.0/", "10.0.0.0/33", "10.0.0.0/-1", "10.0.0.1/8", "010.0.0.0/8",
        "::/129", "::ffff:0.0.0.0/95", "fe80::1%eth0", "[10.0.0.1]", "10.0.0.0/8 "}) {
    EXPECT_FALSE(parse_network(bad)) << bad;
  }
}

TEST(Policy, Defaults) {
  for (const auto& [text, rules] : std::initializer_list<std::pair<const char*, const char*>>{
           {"https://faß.example:80/", ""},
           {"https://a.example:8443/", "port-not-allowed"},
           {"ftp://a.example/", "scheme-not-allowed port-not-allowed"},
           {"gopher://a.example/", "scheme-not-allowed no-port"},
           {"file:///etc/passwd", "scheme-not-allowed no-host"},
           {"https://jo@a.example/", "credentials"},
           {"https://:pw@a.example/", "credentials"},
           {"a.example", "missing-scheme"},
           {"https://a b/", "invalid-url"},
           {"https://ａ.example/", "disguised-host"},
           {"https://a.example/\u202E\u202C", "hidden-character"},
           {"https://gíthub.com/", "lookalike-host"},
           {"https://a.example../", "invalid-dns-name"},
           {"https://*/", "invalid-dns-name private-address"},
           {"https://./", "invalid-dns-name private-address"},
           {"https://-a.b/", "invalid-dns-name"},
           {"https://-a.example/", "invalid-dns-name"}}) {
    EXPECT_EQ(judge(text), rules) << text;
  }
  EXPECT_EQ(judge("https://a.example/", {}, "192.31.196.1 10.0.0.1"), "private-address");
  EXPECT_EQ(judge("https://a.example/", {}, ""), "no-answer");
  EXPECT_EQ(judge("https://a.example/", {.limits = {.url = 5}}), "invalid-url");
  EXPECT_EQ(judge("https://gíthub.com/", {.allow_lookalike_hosts = hosts("gíthub.com")}), "");
}

TEST(Policy, TheUrlToFetchIsTheSerialisedOne) {
  for (const std::string_view text :
       {"http://a.test", "http://a.test?q", "http://a.test#f", "https://a.test:443",
        "http://a.test/x/../y", "http://A.test/", "http://a.test/x?q#f"}) {
    const verdict found = policy{}.check(text, answering(public_address));
    EXPECT_EQ(found.url ? found.url->href() : "", parse(text, standard::whatwg)->href());
  }
}

TEST(Policy, AnOpaqueHostIsMappedFirst) {
  const policy_options gopher{
      .allow_ports = {70}, .allow_schemes = {"Gopher"}, .deny_hosts = hosts("b.test")};
  EXPECT_EQ(judge("gopher://127.0.0.1:70/", gopher), "private-address");
  EXPECT_EQ(judge("gopher://B.TEST:70/", gopher), "denied-host");
  EXPECT_EQ(policy{gopher}
                .check("gopher://A.Test:70/X", answering(public_address))
                .url.value_or(*parse("x:"))
                .href(),
            "gopher://a.test:70/X");
}

TEST(Policy, LocalNames) {
  for (const std::string name :
       {"localhost", "LOCALHOST.", "a.localhost", "db", "db.", "nas.local", "a.b.internal."}) {
    const std::string text = "http://" + name;
    EXPECT_EQ(rules_of(policy{}.check(text, {.offline = true})), "private-address");
    EXPECT_EQ(judge(text, {.allow_nets = nets("10.0.0.0/8")}), "private-address");
    EXPECT_EQ(judge(text, {.allow_nets = nets("10.0.0.0/8")}, "10.0.0.1"), "");
    EXPECT_EQ(judge(text, {.allow_private_hosts = hosts(name)}, "10.0.0.1"), "");
  }
  EXPECT_EQ(judge("http://b.test", {.allow_private_hosts = hosts("a.test")}, "10.0.0.1"),
            "private-address");
}

TEST(Policy, HostPatterns) {
  const auto matched = [](std::string_view pattern) {
    std::string marks;
    for (const char* name :
         {"Bücher.test.", "a.b.xn--bcher-kva.test", "abücher.test", "bücher.test.x"})
      marks += parse_host_pattern(pattern)->matches(*parse_host(name)) ? 'y' : '-';
    return marks;
  };
  EXPECT_EQ(matched("BÜCHER。test.."), "y---");
  EXPECT_EQ(matched("*.bücher.test"), "-y--");
  EXPECT_EQ(matched("。xn--bcher-kva.test"), "yy--");
  EXPECT_TRUE(parse_host_pattern("10.0.0.1")->matches(*parse_host("[::ffff:a00:1]")));
  for (const char* bad : {"", ".", "*", "*.", "a.*.test", "*a.test", "a..test", "a.test:80",
                          "a.test/x", "10.0.0.0/8", "0x7f.1"})
    EXPECT_FALSE(parse_host_pattern(bad)) << bad;
  EXPECT_EQ(judge("http://a.test", {.only_hosts = hosts(".test"), .deny_hosts = hosts("a.test")}),
            "denied-host");
}

TEST(Policy, OptionsThatWouldFailOpenAreRefused) {
  EXPECT_THROW(policy({.only_hosts = std::vector<host_pattern>{}}), std::invalid_argument);
  check_options both = answering("10.0.0.7");
  both.offline = true;
  EXPECT_THROW(std::ignore = policy{}.check("https://a.test/", both), std::invalid_argument);
}

TEST(Policy, ARegexSeesPastSpelling) {
  for (const char* text :
       {"http://a.dev/admin", "http://A.dev:80/x/../%61dmin#x", "http://jo@a.dev./admin"}) {
    for (const char* pattern : {"^http://a\\.dev/admin$", "^https://a\\.dev/admin$"})
      EXPECT_EQ(judge(text, {.allow_credentials = true, .deny_regexes = {pattern}}), "denied-url")
          << text;
  }
  EXPECT_THROW(policy({.deny_regexes = {"(a)\\1"}}), std::invalid_argument);
  EXPECT_THROW(policy({.allow_schemes = {"ftp:"}}), std::invalid_argument);
}

TEST(Policy, Redirects) {
  const url from = *parse("https://a.test/b/c");
  const auto follow = [&](std::string_view location) {
    return rules_of(policy{}.check_redirect(location, from, answering(public_address)));
  };
  for (const char* fine : {"d", "?\u200B", "/\u202E\u202C", "//b.test", "http://a.dev/"})
    EXPECT_EQ(follow(fine), "") << fine;
  for (const char* odd : {"/\\b.test", "///b.test", "https:b.test"})
    EXPECT_EQ(follow(odd), "ambiguous-host") << odd;
  EXPECT_EQ(follow("http://a.test/"), "downgrade");
}

TEST(Policy, WhatIsAllowedIsPortableAndAllowedAgain) {
  url_generator generate{21};
  const policy lenient{{.allow_nets = nets("0.0.0.0/0 ::/0"),
                        .allow_ports = {21, 8080},
                        .allow_schemes = {"ws", "wss", "ftp"},
                        .allow_credentials = true}};
  const url from = *parse("http://a.test/b");
  const check_options how = answering(public_address);
  int allowed = 0;
  for (int i = 0; i < 30'000; ++i) {
    const std::string text = generate.any();
    const verdict found =
        i % 2 == 0 ? lenient.check(text, how) : lenient.check_redirect(text, from, how);
    for (const finding& reason : found.reasons) ASSERT_LE(reason.span.end, text.size()) << text;
    if (!found.url) continue;
    ++allowed;
    ASSERT_TRUE(is_portable(found.url->href())) << text;
    ASSERT_EQ(lenient.check(found.url->href(), how).addresses, found.addresses) << text;
  }
  EXPECT_GT(allowed, 1000);
}

}  // namespace
}  // namespace urlward::test
