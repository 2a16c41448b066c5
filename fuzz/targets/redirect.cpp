// The policy, and the decisions from hop to hop, with a made-up resolver and no network. Fields: a
// URL, a header, a request target, and then the head of each response. The URL and the target
// also serve as a proxy and its exception.
#include <urlward/query.hpp>

#include "domain/names.hpp"
#include "fetch/head.hpp"
#include "fetch/proxy.hpp"
#include "fetch/request_state.hpp"
#include "fetch/validation.hpp"
#include "support.hpp"
#include "text/split.hpp"

namespace urlward::fuzz {
namespace {

const ip_address& forbidden() {
  static const ip_address address = *parse_address("127.0.0.2");
  return address;
}

result<std::vector<ip_address>> resolve(const mapped_host& name, std::uint16_t /*port*/,
                                        std::chrono::milliseconds /*timeout*/) {
  URLWARD_REQUIRE(name.ascii().find_first_of(":@/") == std::string_view::npos);
  return std::vector{name.ascii().starts_with("evil") ? forbidden() : *parse_address("127.0.0.1")};
}

const policy& rules() {
  static const policy made{{.allow_nets = {*parse_network("127.0.0.1")},
                            .allow_ports = {8080},
                            .allow_schemes = {"ws", "gopher", "ftp"},
                            .allow_credentials = true,
                            .deny_hosts = {*parse_host_pattern(".denied.test")},
                            .deny_regexes = {"/admin"}}};
  return made;
}

void check_allowed(const url& to, const verdict& found) {
  URLWARD_REQUIRE(found.allowed && found.reasons.empty() && !found.addresses.empty());
  URLWARD_REQUIRE(is_portable(to.href()));
  for (const ip_address& each : found.addresses)
    URLWARD_REQUIRE(each.text() == "127.0.0.1" || !is_plainly_private(each));
  const std::string host = '.' + std::string{domain::without_trailing_dots(to.host().value_or(""))};
  URLWARD_REQUIRE(!host.ends_with(".denied.test"));
  URLWARD_REQUIRE(normalize(to).path().find("/admin") == text::npos);
  URLWARD_REQUIRE(found.host && to.host() == found.host->ascii());
  URLWARD_REQUIRE(!to.port() || to.port() == "80" || to.port() == "443" || to.port() == "8080");
}

void require_own_credentials(const url& to, std::string_view location, url from) {
  URLWARD_REQUIRE(from.set_password("") && from.set_username(""));
  const result<url> named = parse(location, standard::whatwg, {.base = from});
  URLWARD_REQUIRE(named && (named->username() || !to.username()));
}

void check_what_is_carried(const fetch::request_state& path, bool has_left) {
  URLWARD_REQUIRE(path.has_left_origin() == has_left);
  if (!has_left) return;
  URLWARD_REQUIRE(!path.has_body());
  for (const std::string& line : path.headers())
    URLWARD_REQUIRE(fetch::header_name(line) == "range");
}

std::string sent_over_ftp(const url& to) {
  return percent_decode(
      text::concat(to.username().value_or(""), ":", to.password().value_or(""), to.path()));
}

void check_proxy(std::string_view text, std::string_view exception) {
  try {
    const fetch::proxy read = fetch::proxy::parse(text, {std::string{exception}});
    URLWARD_REQUIRE(read.port != 0 && (!exception.empty() || read.serves(read.host)));
  } catch (const std::invalid_argument& fault) {
    URLWARD_REQUIRE(is_safe_to_show(fault.what()));
  }
}

std::optional<std::string> read_location(std::string_view text, response& head) {
  fetch::head_reader reader;
  for (const std::string_view line : text::split{text, '\n'}) reader.add(line, head);
  const result<std::optional<std::string>> location = fetch::find_location(head);
  return location ? *location : std::nullopt;
}

}  // namespace

void check(fields& input) {
  request request{.url = std::string{input.next()}};
  if (input.choose(2) == 1) request.body = "body";
  if (const std::string_view header = input.next(); !header.empty())
    request.headers.emplace_back(header);
  if (const std::string_view target = input.next(); !target.empty()) request.target = target;
  check_proxy(request.url, request.target.value_or(""));
  request.kept_headers = {"range"};
  const fetch_handlers handlers;
  const fetch::arguments args{request, handlers};
  if (!fetch::validate(args)) return;

  fetch::request_state path{args, rules()};
  std::optional<url> last;
  bool has_left = false;
  for (int hop = 0; hop < 4; ++hop) {
    const verdict found = path.decide({.resolver = resolve});
    for (const finding& each : found.reasons) URLWARD_REQUIRE(is_safe_to_show(each.message));
    if (!found.url) {
      URLWARD_REQUIRE(!found.allowed && !found.reasons.empty() && found.addresses.empty());
      return;
    }
    const url& to = *found.url;
    check_allowed(to, found);
    URLWARD_REQUIRE(is_safe_to_show(path.target()) && path.target().find(' ') == std::string::npos);
    has_left = has_left || (last && last->origin() != to.origin());
    check_what_is_carried(path, has_left);
    if (to.scheme() == "ftp") {
      URLWARD_REQUIRE(!last && !path.has_body() &&
                      !text::byte_set{"\r\n"}.any_in(sent_over_ftp(to)));
      return;
    }
    if (last && last->origin() != to.origin()) require_own_credentials(to, path.written(), *last);
    if (last && last->scheme() == "https") URLWARD_REQUIRE(to.scheme() == "https");

    response head;
    const std::optional<std::string> location = read_location(input.next(), head);
    if (!location) return;
    last = to;
    path.follow(to, head.status, *location);
  }
}

}  // namespace urlward::fuzz
