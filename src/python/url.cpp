// The class URL, and parsing and normalising.
#include <urlward/display.hpp>
#include <urlward/normalize.hpp>
#include <urlward/tidy.hpp>

#include "binding/failure.hpp"
#include "python/batch.hpp"
#include "python/module.hpp"
#include "text/describe.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;

standard to_standard(std::string_view name) {
  if (name == "whatwg") return standard::whatwg;
  if (name == "rfc3986") return standard::rfc3986;
  throw std::invalid_argument{"the standard is 'whatwg' or 'rfc3986', not " + text::quote(name)};
}

std::string_view name_of(standard which) {
  return which == standard::whatwg ? "whatwg" : "rfc3986";
}

normal_level to_level(std::string_view name) {
  if (name == "safe") return normal_level::safe;
  if (name == "key") return normal_level::key;
  if (name == "standard") return normal_level::standard;
  throw std::invalid_argument{"the level is 'standard', 'safe' or 'key', not " + text::quote(name)};
}

class reader {
 public:
  reader(nb::handle base, std::string_view standard_name, bool reference = false)
      : standard_(to_standard(standard_name)),
        base_(to_base(base, standard_)),
        reference_(reference) {
    if (reference && standard_ == standard::whatwg)
      throw std::invalid_argument{"reference=True needs standard='rfc3986'"};
    // Or a batch would be None throughout, with no word of why.
    if (base_ && (base_->standard() != standard_ || !base_->scheme())) {
      throw binding::failure{{errc::invalid_base,
                              {},
                              "the base has no scheme, or was parsed under the other standard"}};
    }
  }

  [[nodiscard]] result<url> parse(std::string_view text) const {
    if (base_) return urlward::parse(text, standard_, {.base = *base_});
    return reference_ ? urlward::parse(text, standard_, {.reference = true})
                      : urlward::parse(text, standard_);
  }

  /// As the command does, it refuses "localhost:3000", which has no scheme but to a parser.
  [[nodiscard]] result<url> normalize(std::string_view text, normal_level level) const {
    if (const result<void> whole = require_scheme(text, base_.has_value()); !whole)
      return whole.error();
    const result<url> parsed = parse(text);
    if (!parsed) return parsed.error();
    return urlward::normalize(*parsed, level);
  }

 private:
  standard standard_;
  std::optional<url> base_;
  bool reference_;
};

url parse_one(nb::handle given, nb::handle base, std::string_view standard_name, bool reference) {
  const input text{given};
  result<url> parsed = reader{base, standard_name, reference}.parse(text.utf8());
  if (!parsed) raise(parsed.error(), text);
  return *std::move(parsed);
}

nb::list parse_many(nb::handle texts, nb::handle base, std::string_view standard_name,
                    bool reference) {
  const reader how{base, standard_name, reference};
  return map_texts(
      texts, [&](std::string_view text) { return how.parse(text); },
      [](const input& /*text*/, result<url> parsed) {
        return parsed ? nb::cast(*std::move(parsed)) : nb::none();
      });
}

nb::str normalize_one(nb::handle given, nb::handle base, std::string_view level,
                      std::string_view standard_name) {
  const input text{given};
  const result<url> normal = reader{base, standard_name}.normalize(text.utf8(), to_level(level));
  if (!normal) raise(normal.error(), text);
  return to_str(normal->href());
}

nb::list normalize_many(nb::handle texts, nb::handle base, std::string_view level_name,
                        std::string_view standard_name) {
  const reader how{base, standard_name};
  const normal_level level = to_level(level_name);
  return map_texts(
      texts, [&](std::string_view text) { return how.normalize(text, level); },
      [](const input& /*text*/, const result<url>& normal) {
        return normal ? nb::object{to_str(normal->href())} : nb::none();
      });
}

nb::object port_of(const url& self) {
  const std::string_view digits = self.port().value_or("");
  return digits.empty() ? nb::none() : nb::object{nb::int_{to_str(digits)}};
}

std::optional<std::string_view> host_kind_of(const url& self) {
  const std::optional<host_kind> kind = self.host_kind();
  return kind ? std::optional{name(*kind)} : std::nullopt;
}

nb::object origin_of(const url& self) {
  const std::optional<std::string> origin = self.origin();
  return origin ? nb::object{to_str(*origin)} : nb::none();
}

/// It ends up in logs, and so shows no password.
nb::str describe(const url& self) {
  std::string shown{self.href()};
  const std::vector<byte_span> secrets = find_passwords(shown);
  for (std::size_t i = secrets.size(); i-- > 0;)
    shown.replace(secrets[i].start, secrets[i].end - secrets[i].start, "***");
  return to_str("<urlward.URL " + shown + '>');
}

void restore(url& self, const nb::tuple& state) {
  // Escapes may have made the href longer than the default limit.
  const parse_options lenient{.limits = {.url = SIZE_MAX}, .reference = true};
  const standard which = to_standard(input{state[1]}.utf8());
  new (&self) url{binding::or_throw(parse(input{state[0]}.utf8(), which, lenient))};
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
      .def("__str__", href)
      .def("__repr__", describe)
      .def(
          "__eq__",
          [](const url& self, const url& other) {
            return self.standard() == other.standard() && self.href() == other.href();
          },
          nb::is_operator{})
      .def("__hash__", [](const url& self) { return nb::hash(to_str(self.href())); })
      .def("__getstate__",
           [](const url& self) { return nb::make_tuple(self.href(), name_of(self.standard())); })
      .def("__setstate__", restore);
}

}  // namespace

void bind_urls(nb::module_& core) {
  bind_class(core);
  const auto base = "base"_a = nb::none();
  const auto which = "standard"_a = "whatwg";
  const auto reference = "reference"_a = false;
  const auto level = "level"_a = "safe";
  core.def("parse", parse_one, "url"_a.none(), base, nb::kw_only{}, which, reference,
           "Parses a URL, or resolves a reference against `base`. Raises InvalidURLError.");
  core.def("parse_many", parse_many, "urls"_a, base, nb::kw_only{}, which, reference,
           "`parse` for each, without the GIL. An invalid URL gives None.");
  core.def("normalize", normalize_one, "url"_a.none(), base, nb::kw_only{}, level, which,
           "The normal form, as `urlward normalize` prints it. Raises InvalidURLError.");
  core.def("normalize_many", normalize_many, "urls"_a, base, nb::kw_only{}, level, which,
           "`normalize` for each, without the GIL. An invalid URL gives None.");
}

}  // namespace urlward::python
