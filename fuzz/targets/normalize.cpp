// Normalising under both standards, tidying, templates and public suffixes. One field: a URL.
#include "domain/list_data.hpp"
#include "support.hpp"

namespace urlward::fuzz {
namespace {

void check_levels(const url& target) {
  for (const normal_level level : {normal_level::standard, normal_level::safe, normal_level::key}) {
    const url once = normalize(target, level);
    require_stable(once);
    URLWARD_REQUIRE(normalize(once, level).href() == once.href());
  }
  const url safe = normalize(target);
  URLWARD_REQUIRE(safe.origin() == target.origin());
  URLWARD_REQUIRE(safe.host().has_value() == target.host().has_value());
  URLWARD_REQUIRE(parse_query(safe.query().value_or("")) ==
                  parse_query(target.query().value_or("")));
  const url upgraded = hsts_upgrade(target);
  require_stable(upgraded);
}

void check_suffix(std::string_view name) {
  for (const suffix_list list : {suffix_list::all, suffix_list::icann}) {
    URLWARD_REQUIRE(detail::built_in_lists.suffixes.suffix_of(name, list) ==
                    domain::suffix_rules{}.suffix_of(name, list));
  }
}

void check_lookup_keys(std::string_view text) {
  static const normalizer fields{
      {"refang", "get={surt}{subdomain}{safe-browsing}{shape}{page}{extension}{query-names}"}};
  static const normalizer canonical{{"get={safe-browsing}"}};
  const result<std::string> filled = fields.normalize(text);
  if (filled) {
    URLWARD_REQUIRE(is_safe_to_show(*filled));
  } else {
    require_sound(filled.error(), text);
  }
  const result<url> parsed = parse(text);
  if (!parsed) return;
  const std::vector<std::string> expressions = safe_browsing_expressions(*parsed);
  URLWARD_REQUIRE(expressions.size() <= 30);
  if (const result<mapped_host> host = parse_host(parsed->host().value_or("")))
    check_suffix(host->ascii());
  const result<std::string> form = canonical.normalize(text);
  if (form && !expressions.empty())
    URLWARD_REQUIRE(form->ends_with("://" + expressions.front()) ||
                    text.find('%') != std::string_view::npos);
}

}  // namespace

void check(fields& input) {
  const std::string_view text = input.rest();
  for (const standard which : {standard::whatwg, standard::rfc3986}) {
    if (const result<url> parsed = parse(text, which, {.reference = true, .zone_id = true}))
      check_levels(*parsed);
  }
  check_lookup_keys(text);
  const result<tidy_text> tidied = tidy(text, {.refang = true, .default_scheme = "https"});
  if (!tidied) {
    require_sound(tidied.error(), text);
    return;
  }
  const auto size = static_cast<std::uint32_t>(tidied->text().size());
  for (const byte_span span :
       {byte_span{0, size}, byte_span{size / 2, size / 2}, byte_span{size, size}}) {
    const byte_span found = tidied->locate(span);
    URLWARD_REQUIRE(found.start <= found.end && found.end <= text.size());
  }
}

}  // namespace urlward::fuzz
