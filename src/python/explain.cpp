// How a URL is written, and the list of rules.
#include <urlward/explain.hpp>

#include "lint/queries.hpp"
#include "python/module.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;
using text_or_none = std::optional<std::string_view>;

nb::list validate(nb::handle argument, nb::handle base) {
  const input text{argument};
  const std::optional<url> from = to_base(base, standard::whatwg);
  return to_findings(detail::validate(text.utf8(), view_of(from)), text);
}

nb::object explain_url(nb::handle argument, nb::handle base) {
  const input text{argument};
  const std::optional<url> from = to_base(base, standard::whatwg);
  const explanation made = explain(text.utf8(), {.base = view_of(from)});
  const nb::dict parts;
  for (const written_part& each : made.parts)
    parts[to_str(name(each.part))] = text.locate(each.span);
  nb::list characters;
  for (const odd_character& each : made.characters) {
    characters.append(
        make_record("OddCharacter",
                    {{"code_point", nb::int_{std::uint32_t{each.code_point}}},
                     {"name", to_str(each.name)},
                     {"span", text.locate(each.span)},
                     {"part", nb::cast(each.part ? text_or_none{name(*each.part)} : std::nullopt)},
                     {"becomes", nb::cast(text_or_none{each.becomes})}}));
  }
  return make_record("Explanation", {{"host", nb::cast(text_or_none{made.host})},
                                     {"port", nb::cast(made.port)},
                                     {"portable", nb::cast(text_or_none{made.portable})},
                                     {"parts", parts},
                                     {"characters", nb::tuple{characters}}});
}

nb::list list_rules() {
  nb::list all;
  for (const rule_info* rule : rules()) {
    all.append(make_record("Rule", {{"name", to_str(rule->name)},
                                    {"severity", to_str(name(rule->severity))},
                                    {"summary", to_str(rule->summary)},
                                    {"explanation", to_str(rule->explanation)},
                                    {"bad_example", to_str(rule->bad_example)},
                                    {"good_example", to_str(rule->good_example)}}));
  }
  return all;
}

}  // namespace

void bind_explanations(nb::module_& core) {
  const auto base = "base"_a = nb::none();
  core.def("validate", validate, "url"_a.none(), base,
           "The URL Standard's validation errors, each with its code as the rule.");
  core.def("explain", explain_url, "url"_a.none(), base,
           "Takes a text apart, as `urlward explain` does, even if it is invalid.");
  core.def(
      "is_portable", [](nb::handle url) { return is_portable(input{url}.utf8()); }, "url"_a.none(),
      "Whether mainstream parsers read the same host and port from the text.");
  core.def("rules", list_rules, "Every built-in rule, in the order in which they run.");
}

}  // namespace urlward::python
