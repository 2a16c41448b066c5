#include <urlward/detail/url_template.hpp>

#include <urlward/detail/lint.hpp>
#include <urlward/query.hpp>

#include "lint/linter.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"
#include "text/usage_error.hpp"
#include "text/utf8.hpp"
#include "url/defang.hpp"
#include "url/parts.hpp"

namespace urlward::detail {
namespace {

using namespace text;

constexpr auto derived_fields =
    std::to_array<std::string_view>({"url", "origin", "suffix", "registrable"});

char unescaped(char c) {
  if (c == 't') return '\t';
  return c == 'n' ? '\n' : c;
}

/// Returns the first value of that name, as it is written.
std::string_view find_parameter(std::string_view query, std::string_view name) {
  for (std::string_view pair : split{query, '&'}) {
    if (!pair.empty() && parse_query(pair).front().name == name)
      return cut_after(pair, '=').value_or("");
  }
  return "";
}

}  // namespace

url_template::url_template(const print_options& options, linter checker)
    : options_(options), checker_(std::move(checker)) {
  const std::string pattern = options.pattern.value_or("{url}");
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '{') {
      const std::size_t end = pattern.find('}', at);
      if (end == npos) throw usage_error{"--get has a '{' without a '}'; a literal one is '\\{'"};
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
    throw usage_error{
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
    if (each.decoded) value = escape_unsafe(urlward::percent_decode(value));
    out += options_.defang && each.field != "url" && each.field != "origin"
               ? defang_inner_links(value)
               : value;
  }
}

std::string url_template::value_of(const piece& each, const url_view& url) const {
  if (each.parameter) return std::string{find_parameter(url.query().value_or(""), *each.parameter)};
  if (each.field == "url") return shown_url(url);
  if (each.field == "host") return shown_host(url.host().value_or(""));
  if (const std::optional<url_part> part = find_part(each.field))
    return std::string{url.get(*part).value_or("")};
  if (each.field == "origin") {
    const result<urlward::url> origin = parse(url.origin().value_or(""));
    if (!origin) return "";
    std::string shown = shown_url(*origin);
    shown.pop_back();  // An origin has no path.
    return shown;
  }
  const std::optional<mapped_host> host =
      map_host(url.host(), compiled_linter::of(checker_).limits());
  if (!host) return "";
  const lists& data = compiled_linter::of(checker_).data().lists;
  return shown_host((each.field == "suffix" ? host->suffix(options_.section, data)
                                            : host->registrable(options_.section, data))
                        .value_or(""));
}

std::string url_template::shown_host(std::string_view host) const {
  std::string shown{host};
  if (options_.unicode && host.find("xn--") != npos) {
    const std::optional<mapped_host> mapped =
        map_host(host, compiled_linter::of(checker_).limits());
    if (mapped && mapped->ascii() == host) shown = checker_.display(*mapped);
  }
  return options_.defang ? defang_host(shown) : shown;
}

std::string url_template::shown_url(const url_view& url) const {
  std::string_view rest = url.href();
  std::string shown;
  const auto take = [&](std::size_t size) {
    const std::string_view taken = rest.substr(0, size);
    rest.remove_prefix(taken.size());
    return options_.defang ? defang_inner_links(taken) : std::string{taken};
  };
  if (const std::optional<std::string_view> scheme = url.scheme(); scheme && options_.defang) {
    shown = defang_scheme(*scheme);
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
  for (const character c : characters{text}) {
    out +=
        !c.valid || is_control_or_format(c.value) ? percent_encode(c.bytes, ~unreserved) : c.bytes;
  }
  return out;
}

std::optional<url_part> find_part(std::string_view part_name) {
  const auto* const found =
      std::ranges::find(all_parts, part_name, [](url_part each) { return name(each); });
  return found == all_parts.end() ? std::nullopt : std::optional{*found};
}

}  // namespace urlward::detail
