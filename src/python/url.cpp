// The class URL, and parsing and normalising.
#include <charconv>
#include <map>

#include <urlward/edit.hpp>
#include <urlward/normalizer.hpp>
#include <urlward/query.hpp>

#include "python/batch.hpp"
#include "python/module.hpp"
#include "python/options.hpp"
#include "text/describe.hpp"
#include "text/split.hpp"
#include "text/usage_error.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;

std::string_view name_of(standard which) {
  return which == standard::whatwg ? "whatwg" : "rfc3986";
}

class reader {
 public:
  reader(nb::handle base, std::string_view standard_name, bool reference = false)
      : standard_(detail::standard_named(standard_name)),
        base_(to_base(base, standard_)),
        reference_(reference) {
    if (reference && standard_ == standard::whatwg)
      throw std::invalid_argument{"reference=True needs standard='rfc3986'"};
  }

  [[nodiscard]] result<url> parse(std::string_view text) const {
    if (base_) return urlward::parse(text, standard_, {.base = *base_});
    return reference_ ? urlward::parse(text, standard_, {.reference = true})
                      : urlward::parse(text, standard_);
  }

 private:
  standard standard_;
  std::optional<url> base_;
  bool reference_;
};

url parse_one(nb::handle argument, nb::handle base, std::string_view standard_name,
              bool reference) {
  const input text{argument};
  result<url> parsed = reader{base, standard_name, reference}.parse(text.utf8());
  if (!parsed) raise(parsed.error(), text);
  return *std::move(parsed);
}

nb::list parse_many(nb::handle texts, nb::handle base, std::string_view standard_name,
                    bool reference) {
  const reader options{base, standard_name, reference};
  return map_texts(
      texts, [&](std::string_view text, std::size_t /*index*/) { return options.parse(text); },
      [](const input& /*text*/, result<url> parsed) {
        return parsed ? nb::cast(*std::move(parsed)) : nb::none();
      });
}

nb::str normalize_with(const detail::text_normalizer& normalizer, nb::handle argument) {
  const input text{argument};
  const result<std::string> normal = normalizer.normalize(text.utf8());
  if (!normal) raise(normal.error(), text);
  return to_str(*normal);
}

/// Spells the keywords, or returns nothing if one of them is more than a text or a switch.
std::optional<std::string> key_for(const nb::kwargs& keywords) {
  std::string key;
  for (const auto& [name, value] : keywords) {
    key.append(nb::borrow<nb::str>(name).c_str()) += '=';
    if (nb::isinstance<nb::str>(value)) {
      const input text{value};
      key.append(std::to_string(text.utf8().size())).append(":") += text.utf8();
    } else if (nb::isinstance<nb::bool_>(value)) {
      key += value.ptr() == Py_True ? '+' : '-';
    } else {
      return std::nullopt;
    }
  }
  return key;
}

nb::str normalize_one(nb::handle argument, nb::handle base, const nb::kwargs& keywords) {
  // Making a normalizer takes longer than using it, and a loop asks for the same one each time.
  thread_local std::map<std::string, detail::text_normalizer> known;
  constexpr std::size_t most_known = 16;
  const std::optional<std::string> key = base.is_none() ? key_for(keywords) : std::nullopt;
  if (!key) return normalize_with(to_normalizer(base, keywords), argument);
  auto found = known.find(*key);
  if (found == known.end()) {
    detail::text_normalizer made = to_normalizer(base, keywords);
    if (known.size() == most_known) known.clear();
    found = known.emplace(*key, std::move(made)).first;
  }
  return normalize_with(found->second, argument);
}

nb::list normalize_many(nb::handle texts, nb::handle base, const nb::kwargs& keywords) {
  const bool has_own_bases = !base.is_none() && !nb::isinstance<nb::str>(base) &&
                             !nb::isinstance<nb::bytes>(base) && nb::hasattr(base, "__iter__");
  const detail::text_normalizer normalizer =
      to_normalizer(has_own_bases ? nb::none() : base, keywords);
  detail::text_normalizer::workspace space = normalizer.make_workspace(true);
  std::vector<std::string> bases;
  if (has_own_bases)
    for_each_item(base, "base", [&](nb::handle each) {
      bases.emplace_back(is_missing(each) ? "" : input{each, "base"}.utf8());
    });
  nb::list all = map_texts(
      texts,
      [&](std::string_view text, std::size_t index) {
        std::optional<std::string> normal{std::in_place};
        const std::string_view own_base =
            index < bases.size() ? std::string_view{bases[index]} : "";
        if (!normalizer.append(*normal, text, space, own_base).value_or(false)) normal.reset();
        return normal;
      },
      [](const input& /*text*/, const std::optional<std::string>& normal) {
        return normal ? nb::object{to_str(*normal)} : nb::none();
      });
  if (has_own_bases && all.size() != bases.size())
    throw std::invalid_argument{"there must be as many bases as URLs"};
  return all;
}

nb::str unwrap_one(nb::handle argument) {
  static const detail::text_normalizer unwrapper{
      {.rewriting = {.level = "standard", .unwrap = true}}, linter{}};
  return normalize_with(unwrapper, argument);
}

url edited(result<url> made, const url& self, std::string_view keyword) {
  if (made) return *std::move(made);
  raise({made.error().code, {}, text::concat(keyword, ": ", made.error().message)},
        input{to_str(self.href())});
}

url replace(const url& self, const nb::kwargs& keywords) {
  std::map<url_part, std::string> parts;
  const auto given = nb::borrow<nb::dict>(keywords.attr("copy")());
  const bool has_params = given.contains("params");
  const nb::object params = given.attr("pop")("params", nb::none());
  for (const auto& [keyword, value] : to_assignments(given, "a part")) {
    const std::optional<url_part> part = detail::find_part(keyword);
    if (!part) nb::raise_type_error("unexpected keyword argument '%s'", keyword.c_str());
    parts[*part] = value.value_or("");
  }
  if (has_params && !parts.emplace(url_part::query, "").second)
    nb::raise_type_error("replace takes either query or params");
  url made = self;
  for (const auto& [part, value] : parts)
    made = edited(set_part(made, part, value), self, name(part));
  if (params.is_none()) return made;
  for (const auto& [key, value] : to_assignments(params, "params"))
    made = edited(append_query(made, key, value), self, "params");
  return made;
}

nb::tuple params_of(const url& self) {
  nb::list pairs;
  for (const query_parameter& each : parse_query(self.query().value_or("")))
    pairs.append(nb::make_tuple(to_str(each.name), std::optional<std::string_view>{each.value}));
  return nb::tuple{pairs};
}

template <std::optional<std::string_view> detail::site::* Piece, suffix_list Section>
nb::object site_piece(const url& self) {
  std::string storage;
  return nb::cast(detail::find_site(self, storage, Section, {}, {}).*Piece);
}

nb::list list_expressions(nb::handle argument) {
  const url target = nb::isinstance<url>(argument)
                         ? nb::cast<const url&>(argument)
                         : parse_one(argument, nb::none(), "whatwg", false);
  nb::list all;
  for (const std::string& each : safe_browsing_expressions(target)) all.append(to_str(each));
  return all;
}

std::optional<std::uint64_t> port_of(const url& self) {
  const std::string_view digits = self.port().value_or("");
  if (digits.empty()) return std::nullopt;
  std::uint64_t port = 0;
  if (std::from_chars(digits.begin(), digits.end(), port).ec == std::errc{}) return port;
  raise({errc::port_out_of_range, text::span_of(digits, self.href()), "the port is above 2**64"},
        input{to_str(self.href())});
}

std::optional<std::string_view> host_kind_of(const url& self) {
  const std::optional<host_kind> kind = self.host_kind();
  return kind ? std::optional{name(*kind)} : std::nullopt;
}

nb::object origin_of(const url& self) {
  const std::optional<std::string> origin = self.origin();
  return origin ? nb::object{to_str(*origin)} : nb::none();
}

url unpickle(std::string_view href, std::string_view standard_name) {
  // Escapes may have made the href longer than the default limit.
  const parse_options lenient{.limits = {.url = SIZE_MAX}, .reference = true};
  return text::or_throw(parse(href, detail::standard_named(standard_name), lenient));
}

void bind_class(nb::module_& core) {
  nb::class_<url> type{core, "URL", "A parsed URL. It is immutable; `parse` makes one.",
                       nb::is_final{}};
  const auto href = [](const url& self) { return self.href(); };
  for (const url_part part :
       {url_part::scheme, url_part::username, url_part::password, url_part::host, url_part::path,
        url_part::query, url_part::fragment}) {
    type.def_prop_ro(std::string{name(part)}.c_str(),
                     [part](const url& self) { return self.get(part); });
  }
  type.def_prop_ro("href", href)
      .def_prop_ro("port", port_of)
      .def_prop_ro("host_kind", host_kind_of)
      .def_prop_ro("origin", origin_of)
      .def_prop_ro("standard", [](const url& self) { return name_of(self.standard()); })
      .def_prop_ro("params", params_of)
      .def_prop_ro("suffix", site_piece<&detail::site::suffix, suffix_list::all>)
      .def_prop_ro("registrable", site_piece<&detail::site::registrable, suffix_list::all>)
      .def_prop_ro("icann_suffix", site_piece<&detail::site::suffix, suffix_list::icann>)
      .def_prop_ro("icann_registrable", site_piece<&detail::site::registrable, suffix_list::icann>)
      .def("replace", replace, "parts"_a, "A URL with other parts. None removes one.")
      .def("__str__", href)
      .def("__repr__",
           [](const url& self) {
             // A repr ends up in logs.
             return to_str("<urlward.URL " + text::mask_secrets(self.href()) + '>');
           })
      .def(
          "__eq__",
          [](const url& self, const url& other) {
            return self.standard() == other.standard() && self.href() == other.href();
          },
          nb::is_operator{})
      .def("__hash__", [](const url& self) { return nb::hash(to_str(self.href())); })
      .def("__reduce__", [unpickler = nb::handle{core.attr("_unpickle_url")}](const url& self) {
        return nb::make_tuple(unpickler, nb::make_tuple(self.href(), name_of(self.standard())));
      });
}

}  // namespace

void bind_urls(nb::module_& core) {
  core.def("_unpickle_url", unpickle);
  core.def("_without_secrets",
           [](nb::handle href) { return to_str(text::mask_secrets(input{href}.utf8())); });
  bind_class(core);
  const auto base = "base"_a = nb::none();
  const auto which = "standard"_a = "whatwg";
  const auto reference = "reference"_a = false;
  core.def("parse", parse_one, "url"_a.none(), base, nb::kw_only{}, which, reference,
           "Parses a URL, or resolves a reference against `base`. Raises InvalidURLError.");
  core.def("parse_many", parse_many, "urls"_a, base, nb::kw_only{}, which, reference,
           "`parse` for each, without the GIL. An invalid or missing URL gives None.");
  core.def("normalize", normalize_one, "url"_a.none(), base, "options"_a,
           "The normal form, as `urlward normalize` prints it. Raises InvalidURLError.");
  core.def("normalize_many", normalize_many, "urls"_a, base, "options"_a,
           "`normalize` for each, without the GIL. An invalid or missing URL gives None.");
  core.def("safe_browsing_expressions", list_expressions, "url"_a.none(),
           "The expressions to hash for a look-up in Google Safe Browsing.");
  core.def(
      "unwrap", unwrap_one, "url"_a.none(),
      "The target that a link wrapper states, or else the URL itself. Raises InvalidURLError.");
}

}  // namespace urlward::python
