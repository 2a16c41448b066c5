// What stands behind urlward.Policy, MatchList and safe_redirect.
#include <nanobind/stl/unique_ptr.h>

#include <urlward/match_list.hpp>

#include "policy/lists/list_file.hpp"
#include "policy/policy.hpp"
#include "python/module.hpp"
#include "python/resolver.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;

void construct_policy(policy* self, nb::handle fields, io::file_copies& copies) {
  new (self) policy{to_config(fields, true, copies)};
}

nb::object to_verdict(const verdict& found, const input& text) {
  nb::list addresses;
  for (const ip_address& each : found.addresses) addresses.append(to_str(each.text()));
  return make_record("Verdict",
                     {{"allowed", nb::bool_{found.allowed}},
                      {"url", found.url ? nb::object{to_str(found.url->href())} : nb::none()},
                      {"host", found.host ? nb::object{to_str(found.host->ascii())} : nb::none()},
                      {"port", nb::cast(found.port)},
                      {"resolved", nb::bool_{found.resolved}},
                      {"addresses", nb::tuple{addresses}},
                      {"reasons", nb::tuple{to_findings(found.reasons, text)}},
                      {"waived", nb::tuple{to_findings(found.waived, text)}},
                      {"refused_address", to_address(found.refused_address)}});
}

nb::object check(const policy& self, nb::handle argument, bool offline, nb::handle timeout,
                 nb::handle resolver, nb::handle redirected_from) {
  const input text{argument};
  const std::optional<url> from = to_base(redirected_from, standard::whatwg);
  check_options options{{}, to_duration(timeout, "timeout"), offline};
  if (!offline || !resolver.is_none()) options.resolver = to_resolver(resolver);
  return to_verdict(
      without_gil([&] { return detail::decide(self, text.utf8(), options, view_of(from)); }), text);
}

/// Checks all that needs no look-up. If there is nothing to tell, the result is the URL to use,
/// since a Verdict would take longer to make than the check does.
nb::object screen(const policy& self, nb::handle argument, nb::handle redirected_from) {
  const input text{argument};
  const std::optional<url> from = to_base(redirected_from, standard::whatwg);
  const verdict found =
      detail::decide(self, text.utf8(), {}, view_of(from), {.defers_look_up = true});
  return found.url && found.waived.empty() ? to_str(found.url->href()) : to_verdict(found, text);
}

/// Checks the server of a URL that has passed `screen`.
verdict check_server(const policy& self, const input& text, const check_options& options,
                     bool defers_look_up = false) {
  return detail::decide(self, text.utf8(), options, {},
                        {.defers_look_up = defers_look_up, .is_server_only = true});
}

/// Returns the verdict, and the message for an exception.
nb::object with_message(const verdict& found, const input& text) {
  const std::string message = found.allowed ? "" : as_error(found).message;
  return nb::make_tuple(to_verdict(found, text), to_str(message));
}

nb::object check_addresses(const policy& self, nb::handle argument, nb::handle timeout,
                           nb::handle resolver, bool is_tunnel) {
  const input text{argument};
  const check_options options{to_resolver(resolver), to_duration(timeout, "timeout")};
  // No request is checked before a tunnel, so the restrictions apply here.
  const detail::check_scope scope{.is_server_only = !is_tunnel, .is_tunnel = is_tunnel};
  return with_message(
      without_gil([&] { return detail::decide(self, text.utf8(), options, {}, scope); }), text);
}

/// With `check_lookup`, this is `check_addresses` for an event loop. It returns null if the verdict
/// needs no look-up.
std::unique_ptr<lookup> start_for(const policy& self, nb::handle argument, nb::handle resolver,
                                  nb::handle on_answer) {
  const verdict found = check_server(self, input{argument}, {}, true);
  if (!found.allowed || !found.host || !found.addresses.empty()) return nullptr;
  return start_lookup(*found.host, found.port.value_or(0), resolver, on_answer);
}

nb::object check_lookup(const policy& self, nb::handle argument, const lookup* pending) {
  const input text{argument};
  const auto answer = [&](auto&&... /*query*/) {
    return pending != nullptr ? answer_of(*pending) : std::vector<ip_address>{};
  };
  return with_message(check_server(self, text, {answer}), text);
}

nb::object resolve_redirect(nb::handle target, nb::handle base, nb::handle allow) {
  const std::optional<url> page = to_base(base, standard::whatwg);
  if (!page) nb::raise_type_error("a base takes str or URL, not None");
  const std::vector<std::string> prefixes = to_texts(allow, "allow");
  // A request without the parameter has no target.
  const input text{target.is_none() ? nb::str{""} : target};
  const std::optional<url> found = safe_redirect(text.utf8(), *page, prefixes);
  return found ? nb::object{to_str(found->href())} : nb::none();
}

match_list read_list_file(nb::handle file, io::file_copies& copies) {
  const std::string path = to_required_path(file);
  return text::or_throw(
      detail::read_match_list(path, [&] { return read_list_text(path, &copies); }));
}

match_list read_list_lines(nb::handle lines) {
  return text::or_throw(match_list::from_text(input{lines}.utf8()));
}

bool matches(const match_list& self, nb::handle argument) {
  const input text{nb::isinstance<url>(argument) ? to_str(nb::cast<const url&>(argument).href())
                                                 : argument};
  const result<bool> found = self.matches(text.utf8());
  if (!found) raise(found.error(), text);
  return *found;
}

}  // namespace

void bind_policy(nb::module_& core) {
  nb::class_<policy>{core, "Policy"}
      .def("__init__", construct_policy, "fields"_a, "copies"_a)
      .def("check", check, "url"_a.none(), "offline"_a, "timeout"_a.none(), "resolver"_a.none(),
           "redirected_from"_a.none())
      .def("screen", screen, "url"_a, "redirected_from"_a.none())
      .def("check_addresses", check_addresses, "url"_a, "timeout"_a, "resolver"_a.none(),
           "is_tunnel"_a)
      .def("start_lookup", start_for, "url"_a, "resolver"_a.none(), "on_answer"_a)
      .def("check_lookup", check_lookup, "url"_a, "lookup"_a.none())
      .def(
          "narrow",
          [](const policy& self, nb::handle fields, io::file_copies& copies) {
            return self.narrow(to_config(fields, true, copies));
          },
          "fields"_a, "copies"_a)
      .def("warnings", &policy::warnings);
  nb::class_<match_list>{core, "MatchList"}
      .def_static("from_file", read_list_file, "path"_a.none(), "copies"_a)
      .def_static("from_text", read_list_lines, "text"_a)
      .def("matches", matches, "url"_a.none())
      .def("warnings", &match_list::warnings);
  core.def(
      "safe_redirect", resolve_redirect, "target"_a.none(), "base"_a.none(), nb::kw_only(),
      "allow"_a = nb::tuple{},
      "The absolute URL for a redirect target from a stranger, or None if it may lead anywhere "
      "but to the origin of `base` and the origins and URL prefixes in `allow`.");
}

}  // namespace urlward::python
