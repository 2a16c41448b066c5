// What stands behind urlward.Policy and urlward.fetch.
#include <urlward/fetch.hpp>

#include "python/module.hpp"
#include "text/ascii.hpp"
#include "text/http.hpp"

namespace urlward::python {
namespace {

using namespace nb::literals;

void construct(policy* self, nb::handle fields) { new (self) policy{to_config(fields, true)}; }

nb::object check(const policy& self, nb::handle argument, bool offline, nb::handle timeout,
                 nb::handle resolver, nb::handle redirected_from) {
  const input text{argument};
  const std::optional<url> from = to_base(redirected_from, standard::whatwg);
  const check_options options{to_resolver(resolver), to_duration(timeout, "timeout"), offline};
  const verdict found = without_gil([&] {
    return from ? self.check_redirect(text.utf8(), *from, options)
                : self.check(text.utf8(), options);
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

std::optional<std::string> to_optional(const nb::kwargs& keywords, const char* name) {
  if (keywords[name].is_none()) return std::nullopt;
  return std::string{input{keywords[name], name}.utf8()};
}

std::vector<std::string> to_header_lines(nb::handle pairs) {
  std::vector<std::string> lines;
  for (const nb::handle pair : pairs) {
    const input name{pair[0], "headers"};
    const input value{pair[1], "headers"};
    if (!text::is_token(name.utf8()))
      throw std::invalid_argument{"a header's name is a word like Content-Type"};
    // libcurl takes "Name:" to mean that no such header is sent.
    const bool is_empty = text::blanks.covers(value.utf8());
    lines.push_back(is_empty ? text::concat(name.utf8(), ";")
                             : text::concat(name.utf8(), ": ", value.utf8()));
  }
  return lines;
}

request to_request(nb::handle url, const nb::kwargs& keywords) {
  const auto seconds = [&](const char* name) { return to_duration(keywords[name], name); };
  request to_send{.url = std::string{input{url}.utf8()},
                  .method = to_optional(keywords, "method"),
                  .headers = to_header_lines(keywords["headers"]),
                  .compressed = static_cast<bool>(nb::bool_{keywords["compressed"]}),
                  .fail = static_cast<bool>(nb::bool_{keywords["fail"]}),
                  .connect_timeout = seconds("connect_timeout"),
                  .max_time = seconds("max_time"),
                  .max_size = to_number(keywords["max_size"], "max_size", INT64_MAX),
                  .max_redirects = to_number(keywords["max_redirects"], "max_redirects", 1000),
                  .retries = to_number(keywords["retries"], "retries", 1000)};
  if (const nb::object body = keywords["body"]; !body.is_none()) {
    const nb::bytes bytes{body};
    to_send.body.emplace(bytes.c_str(), bytes.size());
  }
  return to_send;
}

/// Latin-1 loses no byte, and is how Python's own http.client reads headers.
nb::object from_latin1(const std::string& bytes) {
  return nb::bytes{bytes.data(), bytes.size()}.attr("decode")("latin-1");
}

nb::object to_response(const response& received) {
  nb::list headers;
  for (const auto& [name, value] : received.headers)
    headers.append(nb::make_tuple(from_latin1(name), from_latin1(value)));
  return make_record("Response", {{"url", to_str(received.url)},
                                  {"status", nb::int_{received.status}},
                                  {"headers", nb::tuple{headers}},
                                  {"body", nb::bytes{received.body.data(), received.body.size()}}});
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

nb::object fetch(const policy& self, nb::handle url, const nb::kwargs& keywords) {
  const request to_send = to_request(url, keywords);
  const client_options options{.resolver = to_resolver(keywords["resolver"]),
                               .ca_file = to_path(keywords["ca_file"]),
                               .proxy = to_optional(keywords, "proxy"),
                               .no_proxy = to_texts(keywords["no_proxy"], "no_proxy")};
  std::optional<std::string> location;
  std::vector<finding> reasons;
  const auto remember = [&](const hop& next) {
    if (next.number > 1) location = next.written;
    reasons = next.verdict.reasons;
  };
  const fetch_handlers handlers{.on_hop = remember, .on_progress = signal_checker()};
  const result<response> outcome =
      without_gil([&] { return client{self, options}.fetch(to_send, handlers); });
  if (outcome) return to_response(*outcome);
  const input last = location ? input::from_bytes(*location) : input{url};
  raise(outcome.error(), last, nb::tuple{to_findings(reasons, last)});
}

}  // namespace

void bind_policy(nb::module_& core) {
  nb::class_<policy>{core, "Policy"}
      .def("__init__", construct, "fields"_a)
      .def("check", check, "url"_a.none(), "offline"_a, "timeout"_a.none(), "resolver"_a.none(),
           "redirected_from"_a.none())
      .def("fetch", fetch, "url"_a.none(), "options"_a);
}

}  // namespace urlward::python
