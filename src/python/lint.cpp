// What stands behind urlward.Linter.
#include "binding/host_facts.hpp"
#include "python/batch.hpp"
#include "python/module.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;
using binding::linter_setup;

void construct(linter_setup* self, nb::handle settings) {
  new (self) linter_setup{{.select = optional_list_setting(settings, "select"),
                           .extend_select = list_setting(settings, "extend_select"),
                           .ignore = list_setting(settings, "ignore"),
                           .all_rules = to_flag(settings, "all_rules"),
                           .protect = list_setting(settings, "protect"),
                           .default_protect = to_flag(settings, "default_protect"),
                           .trust = list_setting(settings, "trust"),
                           .data = to_data(settings)}};
}

auto with_base(const linter_setup& self, nb::handle base) {
  return [&self, from = to_base(base, standard::whatwg)](std::string_view text) {
    return from ? self.checker.lint(text, *from) : self.checker.lint(text);
  };
}

nb::list lint_one(const linter_setup& self, nb::handle given, nb::handle base) {
  const input text{given};
  return to_findings(with_base(self, base)(text.utf8()), text);
}

nb::list lint_many(const linter_setup& self, nb::handle texts, nb::handle base) {
  return map_texts(texts, with_base(self, base),
                   [](const input& text, const std::vector<finding>& findings) {
                     return to_findings(findings, text);
                   });
}

nb::object host(const linter_setup& self, nb::handle given) {
  using part = std::optional<std::string_view>;
  const input text{given};
  const result<binding::host_facts> facts = binding::describe_host(self, text.utf8());
  if (!facts) raise(facts.error(), text);
  return make_record("Host", {{"kind", to_str(name(facts->kind))},
                              {"ascii", to_str(facts->ascii)},
                              {"unicode", to_str(facts->unicode)},
                              {"display", to_str(facts->display)},
                              {"suffix", nb::cast(part{facts->suffix})},
                              {"registrable", nb::cast(part{facts->registrable})},
                              {"idna2008", nb::bool_{facts->idna2008}},
                              {"hsts", nb::bool_{facts->hsts}},
                              {"findings", nb::tuple{to_findings(facts->findings, text)}}});
}

}  // namespace

void bind_linter(nb::module_& core) {
  nb::class_<linter_setup>{core, "Linter"}
      .def("__init__", construct, "settings"_a)
      .def("lint", lint_one, "url"_a.none(), "base"_a.none())
      .def("lint_many", lint_many, "urls"_a, "base"_a.none())
      .def("host", host, "name"_a.none());
}

}  // namespace urlward::python
