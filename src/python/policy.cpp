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
  for (const nb::handle each : items_of(settings.attr("allow_ports")))
    ports.push_back(static_cast<std::uint16_t>(to_number(each, "allow_ports", UINT16_MAX)));
  new (self)
      policy_setup{{.allow_nets = to_texts(settings.attr("allow_nets")),
                    .allow_ports = ports,
                    .allow_schemes = to_texts(settings.attr("allow_schemes")),
                    .allow_private_hosts = to_texts(settings.attr("allow_private_hosts")),
                    .allow_lookalike_hosts = to_texts(settings.attr("allow_lookalike_hosts")),
                    .allow_credentials = to_flag(settings, "allow_credentials"),
                    .allow_downgrade = to_flag(settings, "allow_downgrade"),
                    .only_hosts = to_optional_texts(settings.attr("only_hosts")),
                    .deny_hosts = to_texts(settings.attr("deny_hosts")),
                    .deny_nets = to_texts(settings.attr("deny_nets")),
                    .deny_regexes = to_texts(settings.attr("deny_regexes")),
                    .data = to_data(settings)}};
}

template <class Work>
auto without_gil(const Work& work) {
  const nb::gil_scoped_release released;
  return work();
}

nb::object check(const policy_setup& self, nb::handle given, bool offline, double timeout,
                 nb::handle resolver, nb::handle redirected_from) {
  if (offline && !resolver.is_none())
    throw std::invalid_argument{"offline=True would leave the resolver unasked"};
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
  return own("Verdict")(found.allowed, found.url ? std::optional{found.url->href()} : std::nullopt,
                        found.host ? std::optional{found.host->ascii()} : std::nullopt, found.port,
                        found.resolved, nb::tuple{addresses},
                        nb::tuple{to_findings(found.reasons, text)});
}

std::optional<std::string> to_optional(nb::handle text) {
  return text.is_none() ? std::nullopt : std::optional{std::string{input{text}.utf8()}};
}

binding::texts to_header_lines(nb::handle pairs) {
  binding::texts lines;
  for (const nb::handle pair : pairs) {
    const input name{pair[0]};
    const input value{pair[1]};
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
  const auto seconds = [&](const char* name) {
    return to_duration(nb::cast<double>(nb::float_{given[name]}), name);
  };
  request wanted{.url = std::string{input{url}.utf8()},
                 .method = to_optional(given["method"]),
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
  return own("Response")(to_str(answer.url), answer.status, nb::tuple{headers},
                         nb::bytes{answer.body.data(), answer.body.size()});
}

/// Lets Ctrl-C end a transfer. Taking the GIL for each piece of a body would slow other threads.
auto signal_checker() {
  using clock = std::chrono::steady_clock;
  return [next = clock::now()](auto... /*progress*/) mutable {
    if (clock::now() < next) return;
    next = clock::now() + std::chrono::milliseconds{100};
    const nb::gil_scoped_acquire held;
    if (PyErr_CheckSignals() != 0) throw nb::python_error{};
  };
}

nb::object fetch(const policy_setup& self, nb::handle url, const nb::kwargs& given) {
  const request wanted = to_request(url, given);
  const client_options options{.resolver = to_resolver(given["resolver"]),
                               .hsts = self.data.hsts,
                               .ca_file = to_path(given["ca_file"]),
                               .proxy = to_optional(given["proxy"]),
                               .no_proxy = to_texts(given["no_proxy"])};
  std::optional<std::string> location;
  std::vector<finding> reasons;
  const auto remember = [&](const hop& next) {
    if (next.number > 1) location = next.written;
    reasons = next.verdict.reasons;
  };
  const result<response> answer = without_gil([&] {
    return client{self.rules, options}.fetch(wanted,
                                             {.on_hop = remember, .on_progress = signal_checker()});
  });
  if (answer) return to_response(*answer);
  const input last = location ? input::from_bytes(*location) : input{url};
  raise(answer.error(), last, nb::tuple{to_findings(reasons, last)});
}

}  // namespace

void bind_policy(nb::module_& core) {
  nb::class_<policy_setup>{core, "Policy"}
      .def("__init__", construct, "settings"_a)
      .def("check", check, "url"_a.none(), "offline"_a, "timeout"_a, "resolver"_a.none(),
           "redirected_from"_a.none())
      .def("fetch", fetch, "url"_a.none(), "options"_a);
}

}  // namespace urlward::python
