#include "lint/embedded.hpp"

#include <array>

#include "text/describe.hpp"
#include "text/percent.hpp"
#include "url/pairs.hpp"
#include "url/scheme.hpp"
#include "url/wrappers/chain.hpp"
#include "url/wrappers/services.hpp"

namespace urlward::lint {
namespace {

using namespace text;

void add_targets(const context& outer, const url_view& link, std::vector<embedded_url>& found) {
  std::size_t done = 0;
  for (wrappers::stated_target& each : wrappers::stated_targets(link)) {
    // The href differs from the text if the parser changed anything.
    const std::size_t at = lies_within(each.place, outer.text())
                               ? span_of(each.place, outer.text()).start
                               : outer.text().find(each.place, done);
    done = at;
    const bool in_query = lies_within(each.place, link.query().value_or(""));
    const std::string_view place =
        at == npos
            ? outer.written(in_query ? url_part::query : url_part::path).value_or(outer.text())
            : outer.text().substr(at, each.place.size());
    found.push_back({true, context::whole_url, std::move(each.text), place,
                     each.is_site_only ? wrappers::in_site : wrappers::in_target});
  }
}

/// Returns how many times the value must be decoded to start like a URL, or 0. Most values are
/// ruled out by their first byte.
int encoding_layers(std::string_view value) {
  if (!is_one_of(byte_at(value, 0), "hHfFjJ/%+")) return 0;
  std::array<char, 12> bytes{};
  std::size_t size = 0;
  for (std::size_t at = 0; at < value.size() && size < bytes.size();) {
    const bool is_escape = has_escape_at(value, at);
    const char byte = is_escape ? escaped_byte(value, at) : value[at];
    at += is_escape ? 3 : 1;
    // Browsers skip these here, and attackers use them to get a link past filters.
    if (!c0_controls.contains(byte) && (size != 0 || !is_one_of(byte, " +")))
      bytes[size++] = to_lower(byte);
  }
  const std::string_view head{bytes.data(), size};
  if (head.starts_with("//") || head.starts_with("/\\") || head.starts_with("javascript:"))
    return 1;
  const std::size_t end = letters.skip(head);
  if (!is_web_scheme(head.substr(0, end))) return 0;
  if (head.substr(end).starts_with("%3a")) return 2;
  return byte_at(head, end) == ':' && is_one_of(byte_at(head, end + 1), "/\\") ? 1 : 0;
}

/// Whether a value that starts like a URL is rather a word, a comment or a regular expression.
bool is_search_term(std::string_view value) {
  if (lowered(value.substr(0, value.find(':'))).ends_with("script"))
    return value.find('(') == npos || value.ends_with(":void(0)");
  value.remove_prefix(c0_controls_and_space.skip(value));
  if (!value.starts_with('/')) return false;
  constexpr static byte_set slashes = c0_controls.with("/\\");
  value.remove_prefix(slashes.skip(value));
  const std::size_t dot = value.substr(0, value.find_first_of("/\\?#")).find('.');
  const char next = byte_at(value, dot + 1);
  return dot == 0 || dot == npos || !(is_alphanumeric(next) || non_ascii.contains(next));
}

void add_query_urls(std::string_view query, std::vector<embedded_url>& found) {
  const std::size_t targets = found.size();
  std::size_t next_target = 0;
  for (std::string_view name : split{query, '&'}) {
    // Some sites take the URL as the whole query, without a name.
    const bool has_name = encoding_layers(name) == 0;
    const std::string_view value = has_name ? cut_after(name, '=').value_or("") : name;
    const int layers = encoding_layers(value);
    if (layers == 0) continue;
    while (next_target < targets && found[next_target].place.end() < value.end()) ++next_target;
    if (next_target < targets && lies_within(value, found[next_target].place)) continue;
    std::string text = pairs::decode(value);
    if (layers == 2) text = text::percent_decode(text);
    // A search or a shared message may go on after the URL.
    text.erase(
        std::min(text.find_first_of(" \r\n", c0_controls_and_space.skip(text)), text.size()));
    if (is_search_term(text)) continue;
    found.push_back({false, context::whole_url, wrappers::as_url_text(std::move(text)), value,
                     has_name ? concat("in the parameter ", quote(name), ", ") : "in the query, "});
  }
}

void add_mail_hosts(std::string_view addresses, std::vector<embedded_url>& found) {
  for (const std::string_view address : split{addresses, ','}) {
    const std::string decoded = text::percent_decode(address);
    for (std::size_t at = 0; (at = decoded.find('@', at)) != npos;) {
      const std::size_t end = std::min(decoded.find_first_of("@,;> ", ++at), decoded.size());
      const std::string_view host = std::string_view{decoded}.substr(at, end - at);
      // Walking a long list again for each host would take quadratic time.
      const std::string_view place =
          at < 1024 ? before_decoding(address, span_of(host, decoded)) : address;
      found.push_back({false, context::bare_host, wrappers::as_url_text(std::string{host}), place,
                       "in the mail address, "});
    }
  }
}

/// RFC 6068 allows recipients in the path and in the query.
void add_recipients(const context& outer, std::vector<embedded_url>& found) {
  add_mail_hosts(outer.written(url_part::path).value_or(""), found);
  for (std::string_view name : split{outer.written(url_part::query).value_or(""), '&'}) {
    const std::optional<std::string_view> value = cut_after(name, '=');
    if (value && is_listed(name, " to cc bcc ")) add_mail_hosts(*value, found);
  }
}

}  // namespace

std::string_view embedded_url::locate(byte_span span) const {
  const bool is_percent_encoded =
      pairs::decode(place).starts_with(text) || text::percent_decode(place).starts_with(text);
  return is_percent_encoded ? before_decoding(place, span) : place;
}

std::vector<embedded_url> find_embedded_urls(const context& outer) {
  std::vector<embedded_url> found;
  const std::optional<url_view>& link = outer.url();
  if (!link) return found;
  if (wrappers::may_be_wrapper(outer.domain_name())) add_targets(outer, *link, found);
  if (!outer.host() && link->scheme() == "mailto") {
    add_recipients(outer, found);
  } else if (const std::optional<std::string_view> query = outer.written(url_part::query)) {
    add_query_urls(*query, found);
  }
  return found;
}

std::optional<std::string> final_target(std::string_view text, const parse_options& options) {
  parser reader;
  const result<url_view> link = reader.parse(text, {.limits = options.limits});
  if (!link) return std::nullopt;
  detail::wrapper_chain chain = detail::follow_wrappers(*link, options);
  std::vector<wrappers::stated_target> sites =
      chain.fault ? std::vector<wrappers::stated_target>{}
                  : wrappers::stated_targets(chain.target ? url_view{*chain.target} : *link);
  if (sites.size() == 1) return std::move(sites.front().text);
  return chain.target ? std::optional{std::move(chain.steps.back().target)} : std::nullopt;
}

}  // namespace urlward::lint
