// What stands behind urlward.Policy, MatchList and safe_redirect.
#include <nanobind/stl/unique_ptr.h>

#include <urlward/match_list.hpp>

#include "policy/lists/list_file.hpp"
#include "policy/outgoing.hpp"
#include "python/module.hpp"
#include "python/resolver.hpp"
#include "text/split.hpp"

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

/// Checks all that needs no look-up.
nb::object check_location(const policy& self, nb::handle argument, nb::handle redirected_from) {
  const input text{argument};
  const std::optional<url> from = to_base(redirected_from, standard::whatwg);
  return to_verdict(detail::decide(self, text.utf8(), {}, view_of(from), {.defers_look_up = true}),
                    text);
}

/// If there is nothing to tell, this is None, since a Verdict would take longer to make than the
/// check does.
nb::object check_outgoing(const policy& self, nb::handle argument, nb::handle host_header) {
  const input text{argument};
  detail::outgoing_request request{text.utf8()};
  std::optional<input> host;
  if (!host_header.is_none()) request.host_header = host.emplace(host_header).utf8();
  if (detail::is_sent_as_given(self, request)) return nb::none();
  return to_verdict(detail::check_outgoing(self, request), text);
}

/// Returns the verdict, and whether the first origin was left.
nb::object follow_redirect(const policy& self, nb::handle last, nb::handle argument,
                           std::string_view method, bool has_body, bool follow_as_get) {
  const input text{argument};
  const input last_url{last.attr("url")};
  const input last_method{last.attr("method")};
  verdict found = detail::check_outgoing(self, {text.utf8()});
  const bool has_left = detail::follow_redirect(
      {last_url.utf8(), last_method.utf8(), nb::cast<bool>(last.attr("has_body")),
       nb::cast<int>(last.attr("status")), nb::cast<bool>(last.attr("has_left_origin"))},
      {.url = text.utf8(), .method = method, .has_body = has_body}, follow_as_get, found);
  return nb::make_tuple(to_verdict(found, text), has_left);
}

/// Returns the verdict, and the message for an exception.
nb::object with_message(verdict found, const input& host) {
  const std::string message = found.allowed ? "" : as_error(found).message;
  // The spans lie in a URL that the caller has not seen.
  for (finding& each : found.reasons) each.span = text::span_of(host.utf8(), host.utf8());
  for (finding& each : found.waived) each.span = text::span_of(host.utf8(), host.utf8());
  return nb::make_tuple(to_verdict(found, host), to_str(message));
}

nb::object check_addresses(const policy& self, nb::handle argument, std::uint16_t port,
                           nb::handle timeout, nb::handle resolver, bool is_tunnel) {
  const input host{argument};
  const check_options options{to_resolver(resolver), to_duration(timeout, "timeout")};
  return with_message(without_gil([&] {
                        return detail::check_server(self, host.utf8(), port, options,
                                                    {.is_tunnel = is_tunnel});
                      }),
                      host);
}

/// With `check_lookup`, this is `check_addresses` for an event loop. It returns null if the verdict
/// needs no look-up.
std::unique_ptr<lookup> start_for(const policy& self, nb::handle argument, std::uint16_t port,
                                  nb::handle resolver, nb::handle on_answer) {
  const verdict found =
      detail::check_server(self, input{argument}.utf8(), port, {}, {.defers_look_up = true});
  if (!found.allowed || !found.host || !found.addresses.empty()) return nullptr;
  return start_lookup(*found.host, port, resolver, on_answer);
}

nb::object check_lookup(const policy& self, nb::handle argument, std::uint16_t port,
                        const lookup* pending) {
  const input host{argument};
  const auto answer = [&](auto&&... /*query*/) {
    return pending != nullptr ? answer_of(*pending) : std::vector<ip_address>{};
  };
  return with_message(detail::check_server(self, host.utf8(), port, {answer}, {}), host);
}

void require_keepable(std::string_view name) {
  const std::string fault = detail::find_kept_header_fault(name);
  if (!fault.empty()) throw text::usage_error{fault, errc::invalid_request};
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
      .def("check_location", check_location, "url"_a, "redirected_from"_a)
      .def("check_outgoing", check_outgoing, "url"_a, "host_header"_a.none())
      .def("follow_redirect", follow_redirect, "last"_a, "url"_a, "method"_a, "has_body"_a,
           "follow_as_get"_a)
      .def("check_addresses", check_addresses, "host"_a, "port"_a, "timeout"_a, "resolver"_a.none(),
           "is_tunnel"_a)
      .def("start_lookup", start_for, "host"_a, "port"_a, "resolver"_a.none(), "on_answer"_a)
      .def("check_lookup", check_lookup, "host"_a, "port"_a, "lookup"_a.none())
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
  core.def("_require_keepable", require_keepable);
  core.def("_may_leave_origin", detail::may_leave_origin);
  core.def(
      "safe_redirect", resolve_redirect, "target"_a.none(), "base"_a.none(), nb::kw_only(),
      "allow"_a = nb::tuple{},
      "The absolute URL for a redirect target from a stranger, or None if it may lead anywhere "
      "but to the origin of `base` and the origins and URL prefixes in `allow`.");
}

}  // namespace urlward::python
