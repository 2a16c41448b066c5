// The URL Standard's parser. Fields: a URL, and perhaps a base.
#include "../../tests/support/kernels.hpp"
#include "support.hpp"

namespace urlward::fuzz {

void check(fields& input) {
  const std::string_view text = input.next();
  const result<url> base = parse_every_way(input.next(), standard::whatwg, {});
  parse_options options;
  if (base) options.base = *base;
  const result<url> parsed = parse_every_way(text, standard::whatwg, options);

  std::vector<error> errors;
  options.validation_errors = &errors;
  const result<url> strictly = parse(text, standard::whatwg, options);
  URLWARD_REQUIRE(parsed ? strictly && are_same(*parsed, *strictly) : !strictly);
  for (const error& each : errors) require_sound(each, text);
  std::vector<error> all_errors;
  options.validation_errors = &all_errors;
  std::string buffer;
  static_cast<void>(test::parse_without_fast_path(text, standard::whatwg, options, buffer));
  URLWARD_REQUIRE(errors.size() == all_errors.size());
  if (!parsed) return;
  URLWARD_REQUIRE(is_safe_to_show(parsed->href()) &&
                  is_safe_to_show(parsed->origin().value_or("")));
  for (const query_parameter& each : parse_query(parsed->query().value_or("")))
    URLWARD_REQUIRE(is_utf8(each.name) && is_utf8(each.value.value_or("")));
}

}  // namespace urlward::fuzz
