// Lists, URL prefixes and redirect targets. Fields: a URL or a reference, a prefix, and a list's
// text.
#include "policy/lists/url_prefix.hpp"
#include "support.hpp"
#include "text/ascii.hpp"

namespace urlward::fuzz {
namespace {

void check_list(std::string_view text, std::string_view lines) {
  const result<match_list> list = match_list::from_text(lines);
  URLWARD_REQUIRE(is_safe_to_show(list ? list->warnings() : list.error().message, "\n"));
  if (!list) return;
  const result<bool> found = list->matches(text);
  if (!found) {
    require_sound(found.error(), text);
    return;
  }
  // What is listed in its normal form is listed in any spelling.
  const result<url> parsed = parse(text);
  URLWARD_REQUIRE(parsed);
  if (list->matches(parsed->href()).value_or(false)) URLWARD_REQUIRE(*found);
  // More entries never cover less.
  const result<match_list> longer = match_list::from_text(text::concat(".b.test\n", lines));
  if (*found && lines.find('\r') == text::npos && longer) URLWARD_REQUIRE(*longer->matches(text));
}

/// Returns whether the prefix is valid.
bool check_prefix(std::string_view text, std::string_view written) {
  const result<url_prefix> prefix = parse_url_prefix(written, list_role::allow);
  if (!prefix) {
    require_sound(prefix.error(), written);
    return false;
  }
  const policy only{{.only_urls = {std::string{written}}}};
  const policy deny{{.deny_urls = {std::string{written}}}};
  const verdict allowed = only.check(text, {.offline = true});
  require_sound(allowed.reasons, text);
  if (allowed.allowed) URLWARD_REQUIRE(!deny.check(text, {.offline = true}).allowed);
  return true;
}

void check_redirect(std::string_view text, const std::vector<std::string>& allow) {
  static const url page = *parse("https://app.test/a/login");
  static const url strict_page = *parse(page.href(), standard::rfc3986);
  const std::optional<url> target = safe_redirect(text, page, allow);
  if (!target) return;
  URLWARD_REQUIRE(is_safe_to_show(target->href()) && !target->username());
  if (target->origin() != page.origin()) {
    URLWARD_REQUIRE(!allow.empty() && !safe_redirect(text, page));
  } else if (const result<url> strict = parse(text, standard::rfc3986, {.base = strict_page})) {
    URLWARD_REQUIRE(text::equals_ignoring_case(strict->host().value_or(""), "app.test"));
  }
}

}  // namespace

void check(fields& input) {
  const std::string_view text = input.next();
  const std::string_view prefix = input.next();
  check_list(text, input.rest());
  std::vector<std::string> allow;
  if (check_prefix(text, prefix)) allow.emplace_back(prefix);
  check_redirect(text, allow);
}

}  // namespace urlward::fuzz
