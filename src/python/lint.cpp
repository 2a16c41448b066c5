// What stands behind urlward.Linter and urlward.extract.
#include <urlward/extract.hpp>

#include "lint/queries.hpp"
#include "python/batch.hpp"
#include "python/module.hpp"
#include "text/usage_error.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;

void construct(linter* self, nb::handle fields, io::file_copies& copies) {
  new (self) linter{to_config(fields, false, copies)};
}

auto with_base(const linter& self, nb::handle base) {
  return [&self, from = to_base(base, standard::whatwg)](std::string_view text) {
    return from ? self.lint(text, *from) : self.lint(text);
  };
}

nb::list lint_one(const linter& self, nb::handle url, nb::handle base) {
  const input text{url};
  return to_findings(with_base(self, base)(text.utf8()), text);
}

nb::list lint_many(const linter& self, nb::handle texts, nb::handle base) {
  const auto lint = with_base(self, base);
  return map_texts(
      texts, [&](std::string_view text, std::size_t /*index*/) { return lint(text); },
      [](const input& text, const std::vector<finding>& findings) {
        return to_findings(findings, text);
      });
}

nb::list lint_link(const linter& self, nb::handle url, nb::handle link_text) {
  const input text{url};
  return to_findings(self.lint_link(text.utf8(), input{link_text, "a link's text"}.utf8()), text);
}

nb::object host(const linter& self, nb::handle argument) {
  using part = std::optional<std::string_view>;
  const input text{argument};
  const result<mapped_host> mapped = parse_host(text.utf8());
  if (!mapped) raise(mapped.error(), text);
  const detail::host_facts facts = detail::describe_host(self, *mapped);
  return make_record("Host",
                     {{"kind", to_str(name(mapped->kind()))},
                      {"ascii", to_str(mapped->ascii())},
                      {"unicode", to_str(facts.unicode)},
                      {"display", to_str(facts.display)},
                      {"suffix", nb::cast(part{facts.suffix})},
                      {"registrable", nb::cast(part{facts.registrable})},
                      {"imitates", nb::cast(part{facts.imitates})},
                      {"idna2008", nb::bool_{facts.idna2008}},
                      {"hsts", nb::bool_{facts.hsts}},
                      {"findings", nb::tuple{to_findings(self.lint_host(text.utf8()), text)}}});
}

/// `search` is `extract`, or `scan` with its linter.
template <class Search>
nb::list find_urls(nb::handle argument, nb::handle filename, const Search& search) {
  const input text = input::from_document(argument);
  const std::string name = to_path(filename).value_or("");
  nb::list all;
  for (const found_url& each :
       text::or_throw(without_gil([&] { return search(text.utf8(), name); }))) {
    all.append(
        make_record("FoundURL", {{"url", to_str(each.url())},
                                 {"span", text.locate(each.span())},
                                 {"findings", nb::tuple{to_findings(each.findings(), text)}}}));
  }
  return all;
}

nb::list extract_urls(nb::handle text, nb::handle filename) {
  return find_urls(text, filename, extract);
}

nb::list scan_text(const linter& self, nb::handle text, nb::handle filename) {
  return find_urls(text, filename, std::bind_front(scan, std::cref(self)));
}

}  // namespace

void bind_linter(nb::module_& core) {
  nb::class_<linter>{core, "Linter"}
      .def("__init__", construct, "fields"_a, "copies"_a)
      .def("lint", lint_one, "url"_a.none(), "base"_a.none())
      .def("lint_many", lint_many, "urls"_a, "base"_a.none())
      .def("lint_link", lint_link, "url"_a.none(), "text"_a.none())
      .def("scan", scan_text, "text"_a.none(), "filename"_a.none())
      .def("host", host, "name"_a.none());
  core.def("extract", extract_urls, "text"_a.none(), "filename"_a = nb::none(),
           "The URLs in a text, as `urlward scan` finds them. The file name tells the syntax.");
}

}  // namespace urlward::python
