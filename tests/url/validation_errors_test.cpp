#include <array>

#include <gtest/gtest.h>

#include "support/fields.hpp"
#include "support/generator.hpp"

namespace urlward::test {
namespace {

using namespace std::string_literals;

/// Each error with the text under its span; "!" marks the fatal one.
std::string errors_of(std::string_view input, std::string_view base_text = "") {
  std::vector<error> errors;
  parse_options options{.validation_errors = &errors};
  const result<url> base = parse(base_text);
  if (base) options.base = *base;
  const result<url> parsed = parse(input, standard::whatwg, options);
  if (!parsed) errors.push_back(parsed.error());
  std::string text;
  for (const error& each : errors) {
    text += (text.empty() ? "" : " ") + located(each, input) + (each.fatal ? "!" : "");
  }
  return text;
}

struct example {
  std::string_view input;
  std::string_view errors;
  std::string_view base{};
};

constexpr auto error_examples = std::to_array<example>({
    {"https://EXAMPLE.com:443/a/../b?c=%20#d", ""},
    {"https://räksmörgås.se/é", ""},
    {"https://exa%23mple.org", "domain-percent-encoded[%23] domain-to-ASCII[%23]!"},
    {"https://exam%70le.org", "domain-percent-encoded[%70]"},
    {"https://a%ff.org", "domain-percent-encoded[%ff] domain-to-ASCII[%ff]!"},
    {"https://my_app.example", "domain-to-ASCII[_]"},
    {"https://a.-b.example", "domain-to-ASCII[-b]"},
    {"https://a.é-.example", "domain-to-ASCII[é-]"},
    {"https://ab--c.example", "domain-to-ASCII[ab--c]"},
    {"https://example.com./", "domain-to-ASCII[]"},
    {"https://a≠b.example/", ""},
    {"https://a.xn--a.example", "domain-to-ASCII[xn--a]"},
    {"https://é.xn--a.example", "domain-to-ASCII[xn--a]!"},
    {"https://é%41\u200Db.example", "domain-percent-encoded[%41] domain-to-ASCII[\u200D]!"},
    {"https://a℀.example", "domain-to-ASCII[℀]!"},
    {"https://\u00AD/", "domain-to-ASCII[\u00AD]!"},
    {"foo://exa[mple.org", "host-invalid-code-point[[]!"},
    {"foo://a{%/", "invalid-URL-unit[{] invalid-URL-unit[%]"},
    {"https://127.0.0.1./", "domain-to-ASCII[] IPv4-empty-part[.]"},
    {"https://1.2.3/", "IPv4-too-few-parts[1.2.3]"},
    {"https://1.2.3.4.5/", "IPv4-too-many-parts[1.2.3.4.5]!"},
    {"https://test.42", "IPv4-too-few-parts[test.42] IPv4-non-numeric-part[test]!"},
    {"https://127.00.0X0.1", "IPv4-non-decimal-part[00] IPv4-non-decimal-part[0X0]"},
    {"https://１.2.3.04/", "IPv4-non-decimal-part[１.2.3.04]"},
    {"https://255.255.4000.1", "IPv4-out-of-range-part[4000]!"},
    {"https://1.2.4000", "IPv4-too-few-parts[1.2.4000] IPv4-out-of-range-part[4000]"},
    {"https://[::1", "IPv6-unclosed[[::1]!"},
    {"https://[:1]", "IPv6-invalid-compression[1]!"},
    {"https://[1:2:3:4:5:6:7:8:9]", "IPv6-too-many-pieces[9]!"},
    {"https://[1::1::1]", "IPv6-multiple-compression[:]!"},
    {"https://[1:2:3!:4]", "IPv6-invalid-code-point[!]!"},
    {"https://[1:2:3:]", "IPv6-invalid-code-point[]!"},
    {"https://[1:2:3]", "IPv6-too-few-pieces[]!"},
    {"https://[::01]", "IPv6-piece-leading-zero[01]"},
    {"https://[1:1:1:1:1:1:1:127.0.0.1]", "IPv4-in-IPv6-too-many-pieces[127.0.0.1]!"},
    {"https://[ffff::.0.0.1]", "IPv4-in-IPv6-invalid-code-point[.]!"},
    {"https://[ffff::127.0.xyz.1]", "IPv4-in-IPv6-invalid-code-point[x]!"},
    {"https://[ffff::127.00.0.1]", "IPv4-in-IPv6-invalid-code-point[00]!"},
    {"https://[ffff::127.0.0.1.2]", "IPv4-in-IPv6-invalid-code-point[.]!"},
    {"https://[ffff::127.0.0.4000]", "IPv4-in-IPv6-out-of-range-part[4000]!"},
    {"https://[ffff::127.0.0]", "IPv4-in-IPv6-too-few-parts[]!"},
    {"https://a/>?|#%s#",
     "invalid-URL-unit[>] invalid-URL-unit[|] invalid-URL-unit[%] "
     "invalid-URL-unit[#]"},
    {"https://a/\uFDD0", "invalid-URL-unit[\uFDD0]"},
    {"  https://a ", "invalid-URL-unit[  ] invalid-URL-unit[ ]"},
    {" ht\ntps://a/\t\t^",
     "invalid-URL-unit[ ] invalid-URL-unit[\n] invalid-URL-unit[\t] "
     "invalid-URL-unit[\t] invalid-URL-unit[^]"},
    {"https://a:7\t0000\n/",
     "invalid-URL-unit[\t] invalid-URL-unit[\n] port-out-of-range[7\t0000]!"},
    {"data:a b", "invalid-URL-unit[ ]"},
    {"file:c:/folder", "special-scheme-missing-following-solidus[]"},
    {"https:/a",
     "special-scheme-missing-following-solidus[/] "
     "special-scheme-missing-following-solidus[/]"},
    {"https:///a", "special-scheme-missing-following-solidus[/]"},
    {"https:a.html", "special-scheme-missing-following-solidus[]", "https://example.org/"},
    {"💩", "missing-scheme-non-relative-URL[💩]!"},
    {"x", "missing-scheme-non-relative-URL[x]!", "mailto:user@example.org"},
    {"https://a\\b\\c", "invalid-reverse-solidus[\\] invalid-reverse-solidus[\\]"},
    {"/\\a", "invalid-reverse-solidus[\\]", "https://example.org/"},
    {"ssh://u@v:w@a", "invalid-credentials[u@] invalid-credentials[v:w@]"},
    {"https://#fragment", "host-missing[]!"},
    {"foo://:443", "host-missing[]!"},
    {"https://u:p@", "invalid-credentials[u:p@] host-missing[]!"},
    {"https://a:70000", "port-out-of-range[70000]!"},
    {"https://a:70000z", "port-invalid[70000z]!"},
    {"c|/path", "file-invalid-Windows-drive-letter[c|] invalid-URL-unit[|]", "file:///c:/"},
    {"file://c:", "file-invalid-Windows-drive-letter-host[c:]"},
    {"https://a/\xE9x", "invalid-utf8[\xE9]!"},
});

TEST(ValidationErrors, HaveTheStandardsNamesAndPointAtTheInput) {
  for (const example& each : error_examples) {
    EXPECT_EQ(errors_of(each.input, each.base), each.errors) << each.input;
  }
}

TEST(ValidationErrors, AllThirtyHaveAnExample) {
  std::string all;
  for (const example& each : error_examples) all.append(" ").append(each.errors);
  const auto first = static_cast<int>(errc::domain_to_ascii);
  for (int code = first; code < first + 30; ++code) {
    const std::string_view wanted = name(static_cast<errc>(code));
    EXPECT_NE(all.find(" "s.append(wanted) + '['), std::string::npos) << wanted;
  }
}

TEST(ValidationErrors, OneCodeCannotCrowdOutAnother) {
  std::vector<error> errors;
  const parse_options options{.limits = {.errors_per_code = 3}, .validation_errors = &errors};
  ASSERT_TRUE(parse("https://a/" + std::string(1000, '|') + '\\', standard::whatwg, options));
  ASSERT_EQ(errors.size(), 4U);
  EXPECT_EQ(errors.back().code, errc::invalid_reverse_solidus);
}

TEST(ValidationErrors, ChangeNoResultAndLieInsideTheInput) {
  url_generator generate{1};
  for (int i = 0; i < 50'000; ++i) {
    const std::string input = generate.any();
    std::vector<error> errors;
    const result<url> parsed = parse(input, standard::whatwg, {.validation_errors = &errors});
    ASSERT_EQ(fields(parsed), fields(parse(input))) << input;
    if (!parsed) errors.push_back(parsed.error());
    for (const error& each : errors) {
      ASSERT_TRUE(each.span.start <= each.span.end && each.span.end <= input.size()) << input;
      ASSERT_EQ(printable(each.message), each.message);
    }
  }
}

}  // namespace
}  // namespace urlward::test
