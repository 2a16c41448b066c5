// The class URL, and parsing and normalising.
#include <charconv>

#include <urlward/normalize.hpp>
#include <urlward/tidy.hpp>
#include <urlward/unwrap.hpp>

#include "python/batch.hpp"
#include "python/module.hpp"
#include "text/describe.hpp"
#include "text/split.hpp"
#include "text/usage_error.hpp"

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
  }

  [[nodiscard]] result<url> parse(std::string_view text) const {
    if (base_) return urlward::parse(text, standard_, {.base = *base_});
    return reference_ ? urlward::parse(text, standard_, {.reference = true})
                      : urlward::parse(text, standard_);
  }

  /// Like the command, this refuses "localhost:3000", although a parser would take "localhost" for
  /// a scheme.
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
      texts, [&](std::string_view text) { return options.parse(text); },
      [](const input& /*text*/, result<url> parsed) {
        return parsed ? nb::cast(*std::move(parsed)) : nb::none();
      });
}

nb::str normalize_one(nb::handle argument, nb::handle base, std::string_view level,
                      std::string_view standard_name) {
  const input text{argument};
  const result<url> normal = reader{base, standard_name}.normalize(text.utf8(), to_level(level));
  if (!normal) raise(normal.error(), text);
  return to_str(normal->href());
}

nb::list normalize_many(nb::handle texts, nb::handle base, std::string_view level_name,
                        std::string_view standard_name) {
  const reader options{base, standard_name};
  const normal_level level = to_level(level_name);
  return map_texts(
      texts, [&](std::string_view text) { return options.normalize(text, level); },
      [](const input& /*text*/, const result<url>& normal) {
        return normal ? nb::object{to_str(normal->href())} : nb::none();
      });
}

nb::str unwrap_one(nb::handle argument) {
  const input text{argument};
  result<url> link = reader{nb::none(), "whatwg"}.normalize(text.utf8(), normal_level::standard);
  if (link) link = unwrap(*link);
  if (!link) raise(link.error(), text);
  return to_str(link->href());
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

/// Passwords are masked because a repr ends up in logs.
std::string without_passwords(std::string_view href) { return text::mask_passwords(href, href); }

url unpickle(std::string_view href, std::string_view standard_name) {
  // Escapes may have made the href longer than the default limit.
  const parse_options lenient{.limits = {.url = SIZE_MAX}, .reference = true};
  return text::or_throw(parse(href, to_standard(standard_name), lenient));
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
      .def("__repr__",
           [](const url& self) {
             return to_str("<urlward.URL " + without_passwords(self.href()) + '>');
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
  core.def("_without_passwords",
           [](std::string_view href) { return to_str(without_passwords(href)); });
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
  core.def(
      "unwrap", unwrap_one, "url"_a.none(),
      "The target that a link wrapper states, or else the URL itself. Raises InvalidURLError.");
}

}  // namespace urlward::python
