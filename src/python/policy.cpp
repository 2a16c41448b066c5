// What stands behind urlward.Policy and urlward.fetch.
#include <urlward/fetch.hpp>

#include "python/module.hpp"
#include "text/ascii.hpp"
#include "text/http.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;
using binding::policy_setup;

std::uint64_t to_number(nb::handle given, std::string_view name, std::uint64_t largest) {
  std::uint64_t value = 0;
  if (nb::try_cast(given, value, false) && value <= largest) return value;
  throw std::invalid_argument{
      text::concat(name, " takes whole numbers from 0 to ", std::to_string(largest))};
}

void construct(policy_setup* self, nb::handle settings) {
  std::vector<std::uint16_t> ports;
  for_each_item(settings.attr("allow_ports"), "allow_ports", [&](nb::handle each) {
    ports.push_back(static_cast<std::uint16_t>(to_number(each, "allow_ports", UINT16_MAX)));
  });
  new (self) policy_setup{{.allow_nets = list_setting(settings, "allow_nets"),
                           .allow_ports = ports,
                           .allow_schemes = list_setting(settings, "allow_schemes"),
                           .allow_private_hosts = list_setting(settings, "allow_private_hosts"),
                           .allow_lookalike_hosts = list_setting(settings, "allow_lookalike_hosts"),
                           .allow_credentials = to_flag(settings, "allow_credentials"),
                           .allow_downgrade = to_flag(settings, "allow_downgrade"),
                           .only_hosts = optional_list_setting(settings, "only_hosts"),
                           .deny_hosts = list_setting(settings, "deny_hosts"),
                           .deny_nets = list_setting(settings, "deny_nets"),
                           .deny_regexes = list_setting(settings, "deny_regexes"),
                           .data = to_data(settings)}};
}

template <class Work>
auto without_gil(const Work& work) {
  const gil_released released;
  return work();
}

nb::object check(const policy_setup& self, nb::handle given, bool offline, nb::handle timeout,
                 nb::handle resolver, nb::handle redirected_from) {
  const input text{given};
  const std::optional<url> from = to_base(redirected_from, standard::whatwg);
  const check_options how{to_resolver(resolver), to_duration(timeout, "timeout"), offline,
                          self.data.hsts.get()};
  const verdict found = without_gil([&] {
    return from ? self.rules.check_redirect(text.utf8(), *from, how)
                : self.rules.check(text.utf8(), how);
  });
  nb::list addresses;
  for (const ip_address& each : found.addresses) addresses.append(to_str(each.text()));
  return make_record("Verdict",
                     {{"allowed", nb::bool_{found.allowed}},
                      {"url", found.url ? nb::object{to_str(found.url->href())} : nb::none()},
                      {"host", found.host ? nb::object{to_str(found.host->ascii())} : nb::none()},
                      {"port", nb::cast(found.port)},
                      {"resolved", nb::bool_{found.resolved}},
                      {"addresses", nb::tuple{addresses}},
                      {"reasons", nb::tuple{to_findings(found.reasons, text)}}});
}

std::optional<std::string> to_optional(const nb::kwargs& given, const char* name) {
  if (given[name].is_none()) return std::nullopt;
  return std::string{input{given[name], name}.utf8()};
}

binding::texts to_header_lines(nb::handle pairs) {
  binding::texts lines;
  for (const nb::handle pair : pairs) {
    const input name{pair[0], "headers"};
    const input value{pair[1], "headers"};
    if (!text::is_token(name.utf8()))
      throw std::invalid_argument{"a header's name is a word like Content-Type"};
    // To libcurl, "Name:" means no such header.
    const bool is_empty = text::blanks.covers(value.utf8());
    lines.push_back(is_empty ? text::concat(name.utf8(), ";")
                             : text::concat(name.utf8(), ": ", value.utf8()));
  }
  return lines;
}

request to_request(nb::handle url, const nb::kwargs& given) {
  const auto seconds = [&](const char* name) { return to_duration(given[name], name); };
  request wanted{.url = std::string{input{url}.utf8()},
                 .method = to_optional(given, "method"),
                 .headers = to_header_lines(given["headers"]),
                 .compressed = static_cast<bool>(nb::bool_{given["compressed"]}),
                 .fail = static_cast<bool>(nb::bool_{given["fail"]}),
                 .connect_timeout = seconds("connect_timeout"),
                 .max_time = seconds("max_time"),
                 .max_size = to_number(given["max_size"], "max_size", INT64_MAX),
                 .max_redirects = to_number(given["max_redirects"], "max_redirects", 1000),
                 .retries = to_number(given["retries"], "retries", 1000)};
  if (const nb::object body = given["body"]; !body.is_none()) {
    const nb::bytes bytes{body};
    wanted.body.emplace(bytes.c_str(), bytes.size());
  }
  return wanted;
}

/// As Python's own http.client reads headers, and without loss.
nb::object from_latin1(const std::string& bytes) {
  return nb::bytes{bytes.data(), bytes.size()}.attr("decode")("latin-1");
}

nb::object to_response(const response& answer) {
  nb::list headers;
  for (const auto& [name, value] : answer.headers)
    headers.append(nb::make_tuple(from_latin1(name), from_latin1(value)));
  return make_record("Response", {{"url", to_str(answer.url)},
                                  {"status", nb::int_{answer.status}},
                                  {"headers", nb::tuple{headers}},
                                  {"body", nb::bytes{answer.body.data(), answer.body.size()}}});
}

/// Lets Ctrl-C end a transfer. Taking the GIL for each piece of a body would slow other threads.
auto signal_checker() {
  using clock = std::chrono::steady_clock;
  return [next = clock::now(), gil = gil_claim{}](auto... /*progress*/) mutable {
    if (clock::now() < next) return;
    next = clock::now() + std::chrono::milliseconds{100};
    gil.hold([] {
      if (PyErr_CheckSignals() != 0) throw nb::python_error{};
    });
  };
}

nb::object fetch(const policy_setup& self, nb::handle url, const nb::kwargs& given) {
  const request wanted = to_request(url, given);
  const client_options options{.resolver = to_resolver(given["resolver"]),
                               .hsts = self.data.hsts,
                               .ca_file = to_path(given["ca_file"]),
                               .proxy = to_optional(given, "proxy"),
                               .no_proxy = to_texts(given["no_proxy"], "no_proxy")};
  std::optional<std::string> location;
  std::vector<finding> reasons;
  const auto remember = [&](const hop& next) {
    if (next.number > 1) location = next.written;
    reasons = next.verdict.reasons;
  };
  const fetch_handlers handlers{.on_hop = remember, .on_progress = signal_checker()};
  const result<response> answer =
      without_gil([&] { return client{self.rules, options}.fetch(wanted, handlers); });
  if (answer) return to_response(*answer);
  const input last = location ? input::from_bytes(*location) : input{url};
  raise(answer.error(), last, nb::tuple{to_findings(reasons, last)});
}

}  // namespace

void bind_policy(nb::module_& core) {
  nb::class_<policy_setup>{core, "Policy"}
      .def("__init__", construct, "settings"_a)
      .def("check", check, "url"_a.none(), "offline"_a, "timeout"_a.none(), "resolver"_a.none(),
           "redirected_from"_a.none())
      .def("fetch", fetch, "url"_a.none(), "options"_a);
}

}  // namespace urlward::python
