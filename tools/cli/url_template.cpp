#include "url_template.hpp"

#include <algorithm>
#include <array>

#include <urlward/query.hpp>

#include "defang.hpp"
#include "excerpt.hpp"
#include "host_options.hpp"
#include "percent.hpp"
#include "status.hpp"
#include "unicode.hpp"
#include "url_parts.hpp"

namespace urlward::cli {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr auto derived_fields =
    std::to_array<std::string_view>({"url", "origin", "suffix", "registrable"});

char unescaped(char c) {
  if (c == 't') return '\t';
  return c == 'n' ? '\n' : c;
}

/// The first value of that name, as it is written.
std::string_view find_parameter(std::string_view query, std::string_view wanted) {
  while (!query.empty()) {
    const std::string_view pair = query.substr(0, query.find('&'));
    query.remove_prefix(std::min(pair.size() + 1, query.size()));
    const std::size_t equals = std::min(pair.find('='), pair.size());
    if (!pair.empty() && parse_query(pair).front().name == wanted)
      return pair.substr(std::min(equals + 1, pair.size()));
  }
  return "";
}

}  // namespace

void print_options::declare(command_line& line) {
  line.option("--get", "TEMPLATE", pattern,
              "Print this instead, such as '{host} {query:id} {decoded:path}'");
  line.flag("--unicode", unicode, "Show a host in Unicode where that is safe");
  line.flag("--defang", defang, "Write 'hxxps://example[.]com', so that nobody clicks it");
}

url_template::url_template(const print_options& options, site_finder sites, linter judge,
                           const limits& limits)
    : options_(options), sites_(std::move(sites)), judge_(std::move(judge)), limits_(limits) {
  const std::string pattern = options.pattern.value_or("{url}");
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '{') {
      const std::size_t end = pattern.find('}', at);
      if (end == npos) throw trouble{"--get has a '{' without a '}'; a literal one is '\\{'"};
      read_field(std::string_view{pattern}.substr(at + 1, end - at - 1));
      at = end;
    } else if (pattern[at] == '\\' && at + 1 < pattern.size()) {
      pieces_.back().literal += unescaped(pattern[++at]);
    } else {
      pieces_.back().literal += pattern[at];
    }
  }
}

void url_template::read_field(std::string_view written) {
  constexpr std::string_view decoded = "decoded:";
  constexpr std::string_view parameter = "query:";
  piece& last = pieces_.back();
  std::string_view field = written;
  last.decoded = field.starts_with(decoded);
  if (last.decoded) field.remove_prefix(decoded.size());
  if (field.starts_with(parameter)) {
    last.parameter = field.substr(parameter.size());
    field = "query";
  }
  if (!find_part(field) && std::ranges::count(derived_fields, field) == 0) {
    throw trouble{
        "--get has no field {" + masked(written) +
        "}; the fields are url, scheme, username, password, host, port, path, query, query:NAME, "
        "fragment, origin, suffix and registrable, each also after 'decoded:'"};
  }
  last.field = field;
  pieces_.emplace_back();
}

void url_template::append(std::string& out, const url_view& url) const {
  if (prints_href()) {
    out += url.href();
    return;
  }
  for (const piece& each : pieces_) {
    out += each.literal;
    if (each.field.empty()) continue;
    std::string value = value_of(each, url);
    if (each.decoded && each.field == "query") std::ranges::replace(value, '+', ' ');
    if (each.decoded) value = escape_unsafe(percent_decode(value));
    out += options_.defang && each.field != "url" && each.field != "origin"
               ? defanged_inner_links(value)
               : value;
  }
}

std::string url_template::value_of(const piece& wanted, const url_view& url) const {
  if (wanted.parameter)
    return std::string{find_parameter(url.query().value_or(""), *wanted.parameter)};
  if (wanted.field == "url") return shown_url(url);
  if (wanted.field == "host") return shown_host(url.host().value_or(""));
  if (const std::optional<url_part> part = find_part(wanted.field))
    return std::string{url.get(*part).value_or("")};
  if (wanted.field == "origin") {
    const result<urlward::url> origin = parse(url.origin().value_or(""));
    if (!origin) return "";
    std::string shown = shown_url(*origin);
    shown.pop_back();  // the path
    return shown;
  }
  const std::optional<mapped_host> host = map_host(url.host(), limits_);
  if (!host) return "";
  return shown_host(
      (wanted.field == "suffix" ? sites_.suffix(*host) : sites_.registrable(*host)).value_or(""));
}

std::string url_template::shown_host(std::string_view host) const {
  std::string shown{host};
  if (options_.unicode && host.find("xn--") != npos) {
    const std::optional<mapped_host> mapped = map_host(host, limits_);
    if (mapped && mapped->ascii() == host) shown = judge_.display(*mapped);
  }
  return options_.defang ? defanged_host(shown) : shown;
}

std::string url_template::shown_url(const url_view& url) const {
  std::string_view rest = url.href();
  std::string shown;
  const auto take = [&](std::size_t size) {
    const std::string_view taken = rest.substr(0, size);
    rest.remove_prefix(taken.size());
    return options_.defang ? defanged_inner_links(taken) : std::string{taken};
  };
  if (const std::optional<std::string_view> scheme = url.scheme(); scheme && options_.defang) {
    shown = defanged_scheme(*scheme);
    rest.remove_prefix(scheme->size() + 1);
  }
  if (const std::optional<std::string_view> host = url.host()) {
    shown += take(static_cast<std::size_t>(host->data() - rest.data()));
    shown += shown_host(*host);
    rest.remove_prefix(host->size());
  }
  return shown + take(npos);
}

std::string escape_unsafe(std::string_view text) {
  std::string out;
  while (!text.empty()) {
    const character c = take_character(text);
    out += percent_encoded(c.bytes, [&](char /*byte*/) { return !c.valid || is_unseen(c.value); });
  }
  return out;
}

}  // namespace urlward::cli
