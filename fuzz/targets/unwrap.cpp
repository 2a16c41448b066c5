// Link wrappers. A letter for a wrapper, and then the text that goes into it.
#include <algorithm>

#include "support.hpp"
#include "text/percent.hpp"
#include "url/wrappers/chain.hpp"

namespace urlward::fuzz {
namespace {

constexpr auto openings = std::to_array<std::string_view>({
    "",
    "https://eur02.safelinks.protection.outlook.com/?url=",
    "https://urldefense.com/v2/url?u=",
    "https://urldefense.com/v3/__",
    "https://a.protection.sophos.com/?u=",
    "https://www.google.com/amp/",
    "https://a.cdn.ampproject.org/c/",
    "https://secure-web.cisco.com/1a/",
    "https://www.google.com/url?",
    "https://a.example/?",
    "mailto:",
});

const linter& checker() {
  static const linter made{{.rules = std::vector(rules().begin(), rules().end())}};
  return made;
}

void check_link(const std::string& text) {
  const std::vector<finding> findings = checker().lint_link(text, "https://bank.example/");
  require_sound(findings, text);
  const result<url> link = parse(text);
  if (!link) return;
  const result<url> target = unwrap(*link);
  if (!target) {
    require_sound(target.error(), text);
    return;
  }
  require_stable(*target);
  const result<url> again = unwrap(*target);
  URLWARD_REQUIRE(again && are_same(*again, *target));
  // No wrapper hides a finding of its target.
  const detail::wrapper_chain chain = detail::follow_wrappers(*link, {});
  if (chain.steps.empty()) return;
  for (const finding& each :
       checker().lint_link(chain.steps.back().target, "https://bank.example/")) {
    // The wrappers count towards the depth of the URLs in the target's query.
    const bool is_own = !each.message.starts_with("in the ");
    URLWARD_REQUIRE(!is_own || std::ranges::count(findings, each.rule, &finding::rule) != 0);
  }
}

/// A URL comes out of a wrapper as it went in.
void check_round_trip(std::string_view text) {
  const result<url> inner = parse(text);
  if (!inner || !inner->href().starts_with("https://") ||
      !detail::follow_wrappers(*inner, {}).steps.empty())
    return;
  const result<url> alone = unwrap(*inner);
  const std::string link =
      text::concat(openings[1], text::percent_encode(inner->href(), ~text::unreserved));
  const url wrapper = parse(link).value();
  const result<url> target = unwrap(wrapper);
  URLWARD_REQUIRE(alone ? target && are_same(*target, *inner) : !target);
}

}  // namespace

void check(fields& input) {
  const std::string_view opening = openings.at(input.choose(openings.size()));
  const std::string_view text = input.rest();
  check_link(text::concat(opening, text));
  check_round_trip(text);
}

}  // namespace urlward::fuzz
