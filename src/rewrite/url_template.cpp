#include <urlward/query.hpp>

#include "domain/list_data.hpp"
#include "lint/linter.hpp"
#include "lint/queries.hpp"
#include "rewrite/lookup_keys.hpp"
#include "rewrite/page_keys.hpp"
#include "rewrite/rewriter.hpp"
#include "text/describe.hpp"
#include "text/percent.hpp"
#include "text/split.hpp"
#include "text/unicode.hpp"
#include "text/usage_error.hpp"
#include "text/utf8.hpp"
#include "url/defang.hpp"
#include "url/parts.hpp"

namespace urlward::detail {

enum class url_template::field : std::uint8_t {
  url,
  origin,
  host,
  subdomain,
  registrable,
  suffix,
  part,
  parameter,
  input,
  surt,
  safe_browsing,
  shape,
  page,
  extension,
  query_names,
};

namespace {

using namespace text;

using field = url_template::field;

constexpr auto named_fields = std::to_array<std::pair<std::string_view, field>>({
    {"url", field::url},
    {"origin", field::origin},
    {"host", field::host},
    {"subdomain", field::subdomain},
    {"registrable", field::registrable},
    {"suffix", field::suffix},
    {"input", field::input},
    {"surt", field::surt},
    {"safe-browsing", field::safe_browsing},
    {"shape", field::shape},
    {"page", field::page},
    {"extension", field::extension},
    {"query-names", field::query_names},
});

char unescaped(char c) {
  if (c == 't') return '\t';
  return c == 'n' ? '\n' : c;
}

/// Returns the first value of that name, as it is written.
std::string_view find_parameter(std::string_view query, std::string_view name) {
  std::string storage;
  for (std::string_view pair : split{query, '&'}) {
    if (!pair.empty() && pairs::name_of(pair, storage) == name)
      return cut_after(pair, '=').value_or("");
  }
  return "";
}

}  // namespace

url_template::url_template(const print_options& options, suffix_list section, linter checker)
    : options_(options), section_(section), checker_(std::move(checker)) {
  const std::string pattern = options.pattern.value_or("{url}");
  for (std::size_t at = 0; at < pattern.size(); ++at) {
    if (pattern[at] == '{') {
      const std::size_t end = pattern.find('}', at);
      if (end == npos)
        throw usage_error{"the template has a '{' without a '}'; a literal one is '\\{'"};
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
  std::string_view name = written;
  last.decoded = name.starts_with(decoded);
  if (last.decoded) name.remove_prefix(decoded.size());
  const auto* const named =
      std::ranges::find(named_fields, name, &std::pair<std::string_view, field>::first);
  if (named != named_fields.end()) {
    last.kind = named->second;
  } else if (name.starts_with(parameter)) {
    last.kind = field::parameter;
    last.part = url_part::query;
    last.parameter = name.substr(parameter.size());
  } else if (const std::optional<url_part> part = find_part(name)) {
    last.kind = field::part;
    last.part = *part;
  } else {
    throw usage_error{
        "the template has no field {" + masked(written) +
        "}; the fields are url, scheme, username, password, host, port, path, query, query:NAME, "
        "fragment, origin, subdomain, registrable, suffix, extension, query-names, input, shape, "
        "page, surt and safe-browsing, each also after 'decoded:'"};
  }
  pieces_.emplace_back();
}

void url_template::append_pieces(std::string& out, const url_view& url, std::string_view input,
                                 url_draft& spare) const {
  for (const piece& each : pieces_) {
    if (!each.literal.empty()) out += each.literal;
    if (!each.kind) continue;
    const std::size_t start = out.size();
    append_field(out, each, url, input, spare);
    if (each.decoded) {
      std::string encoded = out.substr(start);
      if (each.part == url_part::query) std::ranges::replace(encoded, '+', ' ');
      out.replace(start, out.size() - start, escape_unsafe(urlward::percent_decode(encoded)));
    }
    if (options_.defang && each.kind != field::url && each.kind != field::origin)
      out.replace(start, out.size() - start, defang_inner_links(out.substr(start)));
  }
}

void url_template::append_field(std::string& out, const piece& each, const url_view& url,
                                std::string_view input, url_draft& spare) const {
  std::string storage;
  switch (each.kind.value_or(field::url)) {
    case field::surt: rewrite::append_surt(out, url); break;
    case field::shape: rewrite::append_shape(out, url, spare); break;
    case field::page: rewrite::append_page(out, url, spare); break;
    case field::extension: rewrite::append_extension(out, url); break;
    case field::query_names: rewrite::append_query_names(out, url); break;
    default: out += value_of(each, url, input, storage);
  }
}

/// The result lies in the arguments.
std::string_view url_template::value_of(const piece& each, const url_view& url,
                                        std::string_view input, std::string& storage) const {
  const auto shown_piece = [&](std::optional<std::string_view> site::* which) {
    const compiled_linter& known = compiled_linter::of(checker_);
    const site found = find_site(url, storage, section_, known.data().lists, known.limits());
    const std::string_view name = (found.*which).value_or("");
    // Without the rest of the host, nothing can say whether a subdomain is safe in Unicode.
    if (which != &site::subdomain) return shown_host(name, storage);
    return options_.defang ? std::string_view{storage = defang_host(name)} : name;
  };
  switch (each.kind.value_or(field::url)) {
    case field::url:
      return options_.unicode || options_.defang ? storage = shown_url(url) : url.href();
    case field::host: return shown_host(url.host().value_or(""), storage);
    case field::subdomain: return shown_piece(&site::subdomain);
    case field::registrable: return shown_piece(&site::registrable);
    case field::suffix: return shown_piece(&site::suffix);
    case field::part: return url.get(each.part).value_or("");
    case field::parameter: return find_parameter(url.query().value_or(""), each.parameter);
    case field::input: return storage = escape_unsafe(input);

    case field::safe_browsing: return storage = rewrite::safe_browsing_form(url);
    default: break;
  }
  const result<urlward::url> origin = parse(url.origin().value_or(""));
  if (!origin) return "";
  storage = shown_url(*origin);
  storage.pop_back();  // An origin has no path.
  return storage;
}

/// `host` may lie in `storage`.
std::string_view url_template::shown_host(std::string_view host, std::string& storage) const {
  if (options_.unicode && host.find("xn--") != npos) {
    const std::optional<mapped_host> mapped =
        map_host(host, compiled_linter::of(checker_).limits());
    if (mapped && mapped->ascii() == host) host = storage = checker_.display(*mapped);
  }
  if (options_.defang) host = storage = defang_host(host);
  return host;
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
    std::string storage;
    shown += shown_host(*host, storage);
    rest.remove_prefix(host->size());
  }
  return shown + take(npos);
}

site find_site(const url_view& url, std::string& storage, suffix_list section, const lists& data,
               const limits& bounds) {
  std::string_view name = url.host().value_or("");
  // Only the URL Standard's domains are mapped already.
  if (url.host_kind() != host_kind::domain) {
    const std::optional<mapped_host> host = map_host(url.host(), bounds);
    if (!host || host->kind() != host_kind::domain) return {};
    name = storage = host->ascii();
  }
  const std::optional<std::string_view> suffix =
      list_data::of(data).suffixes.suffix_of(name, section);
  if (!suffix || suffix->size() == name.size()) return {{}, {}, suffix};
  const std::size_t dot = name.substr(0, name.size() - suffix->size() - 1).rfind('.');
  return {name.substr(0, dot == npos ? 0 : dot), name.substr(dot + 1), suffix};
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
