#include "lint/rule.hpp"
#include "text/describe.hpp"
#include "url/profile.hpp"
#include "url/scheme.hpp"
#include "url/whatwg/components.hpp"

namespace urlward::lint {
namespace {

using profile::departure;
using profile::fault;
using text::concat;

std::optional<departure> find_departure(const context& url, const url_view& reading) {
  const bool network = is_network(type_of(reading.scheme().value_or("")));
  const bool names_host = !url.written(url_part::host).value_or("").empty();
  // With a base, "https:x" is a path to browsers and a host to others.
  if (!names_host && !(network && url.written(url_part::scheme))) return std::nullopt;
  if (url.written(url_part::scheme)) return profile::check_from_scheme(url.text());
  if (url.assumes_https() && !whatwg::any_slash.contains(url.text().front())) {
    return profile::check_from_authority(url.text());
  }
  return profile::check_from_slashes(url.text());
}

/// What a parser that gives the backslash no meaning takes for the host.
std::string other_reading(std::string_view from_backslash) {
  constexpr static text::byte_set authority_end{"/?#"};
  const std::string_view rest = from_backslash.substr(0, authority_end.find(from_backslash));
  const std::size_t at_sign = rest.rfind('@');
  if (at_sign == text::npos) return "take it for part of the host or port";
  const std::string_view host = rest.substr(at_sign + 1);
  return "go on to " + text::quote(host.substr(0, whatwg::find_port_colon(host)));
}

std::string explain(const context& url, const departure& found) {
  const std::string character = text::describe_first(found.place);
  switch (found.fault) {
    case fault::scheme:
      return concat("only some clients skip ", character, " before or in the scheme");
    case fault::slashes: return "clients agree on the host only after exactly '//'";
    case fault::backslash:
      return concat(url.is_special() ? "browsers" : "some clients",
                    " end the host at this backslash, while other clients ") +
             other_reading(url.text().substr(text::span_of(found.place, url.text()).start));
    case fault::several_at_signs:
      return "there is more than one '@', and clients differ on which one the host follows";
    case fault::userinfo_character:
      return "some clients end the user information at a control character";
    case fault::host_character:
      return found.place == "%" ? "only some clients decode escapes in a host"
                                : concat("clients differ on ", character, " in a host or port");
    case fault::ipv4_form: return "clients agree on an IPv4 address only as four decimal numbers";
    case fault::empty_port: return "the port is empty, and some clients keep the ':' in the host";
  }
  return {};
}

void check_ambiguous_host(const context& url, reporter& report) {
  const std::optional<url_view>& reading = url.url();
  if (!reading) return;
  const std::optional<departure> found = find_departure(url, *reading);
  if (!found) return;
  // Such as "postgres://%2Fvar%2Frun/db": a local socket, which no parser takes for a server.
  const bool socket = found->fault == fault::host_character && found->place == "%" &&
                      url.decoded_host().starts_with('/');
  if (!socket) report.add(found->place, explain(url, *found) + url.disputed_destination());
}

}  // namespace

constinit const rule ambiguous_host{
    {.name = "ambiguous-host",
     .severity = severity::error,
     .summary = "Real parsers may read different hosts or ports.",
     .explanation = "A tool checks a URL with one parser, and a client fetches it with another. "
                    "When the two disagree on the host, the check is worth nothing. They agree "
                    "only on a narrow spelling: exactly two slashes, at most one '@', a plain host "
                    "name or address, and a decimal port.",
     .bad_example = "http://a.example\\@b.example/",
     .good_example = "http://a.example/@b.example/"},
    check_ambiguous_host,
    url_class::irregular,
    category::deception};

}  // namespace urlward::lint
