// Every rule, homographs among them, with fixes and `explain`. Fields: a URL, perhaps the text of
// its link, and perhaps a base.
#include <algorithm>

#include "support.hpp"
#include "text/ascii.hpp"

namespace urlward::fuzz {
namespace {

const linter& with_all_rules() {
  static const linter checker{
      {.rules = std::vector(rules().begin(), rules().end()),
       .protect = {*parse_host("example.com"), *parse_host("müller.de"), *parse_host("カメラ.jp")},
       .pattern_rules = {{"own", "x+y", "a message"}}}};
  return checker;
}

void check_fix(const fix& offered, std::string_view text) {
  const result<url> before = parse(text);
  const result<url> after = parse(offered.url);
  URLWARD_REQUIRE(before && after && before->host() == after->host());
  if (offered.safe) URLWARD_REQUIRE(before->href() == after->href());
  std::uint32_t done = 0;
  for (const text_edit& edit : offered.edits) {
    URLWARD_REQUIRE(done <= edit.span.start && edit.span.start <= edit.span.end &&
                    edit.span.end <= text.size());
    done = edit.span.end;
  }
}

void check_host(std::string_view text) {
  require_sound(with_all_rules().lint_host(text), text);
  const result<mapped_host> host = parse_host(text);
  if (!host) return;
  const result<mapped_host> shown =
      parse_host(with_all_rules().display(*host), {.limits = {.idna_host = 1U << 20U}});
  URLWARD_REQUIRE(shown && shown->ascii() == host->ascii());
  if (const std::optional<std::string> target = with_all_rules().imitates(*host)) {
    URLWARD_REQUIRE(text::is_ascii(*target) && *target != host->ascii());
    URLWARD_REQUIRE(!with_all_rules().lint_host(host->ascii()).empty());
  }
}

/// An ordinary URL skips most rules, and a linter without names of its own most look-ups. A link,
/// and a name that no input will hit, turn both shortcuts off.
void check_shortcuts(std::string_view text) {
  static const linter usual{{.rules = std::vector(rules().begin(), rules().end())}};
  static const linter thorough{{.rules = std::vector(rules().begin(), rules().end()),
                                .protect = {*parse_host("k3v9x2m7q5w8z1j6b4n0r.example")}}};
  const auto same = [](const finding& one, const finding& other) {
    return one.rule == other.rule && one.span == other.span && one.message == other.message;
  };
  URLWARD_REQUIRE(std::ranges::equal(usual.lint(text), thorough.lint_link(text, "here"), same));
}

}  // namespace

void check(fields& input) {
  const std::string_view text = input.next();
  const std::vector<finding> findings = with_all_rules().lint_link(text, input.next());
  require_sound(findings, text);
  for (const finding& each : findings) {
    if (each.fix) check_fix(*each.fix, text);
  }
  check_shortcuts(text);
  const result<url> parsed = parse(text);
  if (!parsed)
    URLWARD_REQUIRE(std::ranges::count(findings, severity::error, &finding::severity) != 0);
  check_host(parsed ? parsed->host().value_or("") : text);
  if (const result<url> base = parse(input.next()))
    require_sound(with_all_rules().lint(text, *base), text);

  const explanation told = explain(text);
  for (const written_part& each : told.parts)
    URLWARD_REQUIRE(each.span.start <= each.span.end && each.span.end <= text.size());
  for (const odd_character& each : told.characters) URLWARD_REQUIRE(each.span.end <= text.size());
  const std::vector<byte_span> secrets = find_secrets(text);
  std::uint32_t done = 0;
  for (const byte_span each : secrets) {
    URLWARD_REQUIRE(done <= each.start && each.start < each.end && each.end <= text.size());
    done = each.end;
  }
  for (const byte_span password : find_passwords(text)) {
    URLWARD_REQUIRE(std::ranges::any_of(secrets, [&](byte_span each) {
      return each.start <= password.start && password.start < password.end &&
             password.end <= each.end;
    }));
  }
  URLWARD_REQUIRE(is_safe_to_show(printable(text)));
}

}  // namespace urlward::fuzz
