#include "policy/lists/adblock.hpp"

#include "domain/names.hpp"
#include "text/split.hpp"

namespace urlward {
namespace {

using domain::scope;
using text::npos;

/// RE2 can compile any pattern of this size.
constexpr std::size_t longest_pattern = std::size_t{8} << 10U;
constexpr line_fault names_no_host = "this Adblock rule names no host, as '||example.com^' does";

struct adblock_options {
  bool is_important = false;
  /// The rule does not hold for these names, which have "|" between them.
  std::optional<std::string_view> denyallow{};
};

/// Returns nothing if the rule depends on the page that makes a request, or on the request's type.
std::optional<adblock_options> read_adblock_options(std::optional<std::string_view> written) {
  adblock_options options;
  bool has_types = false;
  bool has_documents = false;
  for (std::string_view name : text::split{written.value_or("all"), ','}) {
    const std::optional<std::string_view> value = text::cut_after(name, '=');
    if (name == "important") {
      options.is_important = true;
    } else if (name == "denyallow") {
      options.denyallow = value;
    } else if (text::is_listed(name, " all document doc ")) {
      has_documents = true;
    } else if (text::is_listed(name,
                               " popup subdocument frame script image stylesheet css font "
                               "media object xmlhttprequest xhr websocket ping other ")) {
      has_types = true;
    } else if (name != "reason") {
      return std::nullopt;
    }
  }
  return has_documents || !has_types ? std::optional{options} : std::nullopt;
}

/// A pattern such as "||example.com/a^", taken apart.
struct adblock_pattern {
  scope hosts;
  std::string_view host;
  /// This starts with the port or the path. It is "^" for a whole host, and empty if the host may
  /// go on.
  std::string rest;
};

/// Such a pattern may match anywhere, but ".example.com^" and "://example.com^" mean a host.
std::optional<adblock_pattern> split_unanchored_pattern(std::string_view text) {
  if (!text.ends_with('^')) return std::nullopt;
  text.remove_suffix(1);
  const std::size_t slashes = text.find("//");
  if (slashes <= 1) return adblock_pattern{scope::name, text.substr(slashes + 2), "^"};
  const scope hosts = text.starts_with('.') ? scope::subdomains : scope::both;
  text.remove_prefix(hosts == scope::both ? 0 : 1);
  // One word, as in ".zip^", is rather the end of a file's name.
  if (text.find('.') == npos || text.find('*') != npos) return std::nullopt;
  return adblock_pattern{hosts, text, "^"};
}

std::optional<adblock_pattern> split_adblock_pattern(std::string_view text) {
  if (!text.starts_with('|')) return split_unanchored_pattern(text);
  adblock_pattern pattern{text.starts_with("||") ? scope::both : scope::name, {}, {}};
  text.remove_prefix(pattern.hosts == scope::both ? 2 : 1);
  for (const std::string_view scheme : {"http://", "https://", "ws://", "wss://"}) {
    if (text.starts_with(scheme)) text.remove_prefix(scheme.size());
  }
  const std::size_t after_address = text.starts_with('[') ? text.find(']') : 0;
  pattern.host = text.substr(0, text.find_first_of("/:?^|", after_address));
  pattern.rest = text.substr(pattern.host.size());
  // An anchor at the end is taken for a separator, which covers little more.
  if (pattern.rest.ends_with("^|")) pattern.rest.pop_back();
  if (pattern.rest.ends_with('|')) pattern.rest.back() = '^';
  if (pattern.rest == "/" || pattern.rest == "^*" || pattern.rest == "/*") pattern.rest = "^";
  if (pattern.host.starts_with("*.")) {
    pattern.host.remove_prefix(2);
    pattern.hosts = scope::subdomains;
  }
  return pattern.host.empty() ? std::nullopt : std::optional{pattern};
}

bool add_adblock_host(list_section& to, const adblock_pattern& pattern, list_role role) {
  // Lists often leave the "^" out after a whole name, but "||ads." and "||adserver" are starts.
  const bool goes_on =
      pattern.rest.empty() && (pattern.host.ends_with('.') || pattern.host.find('.') == npos);
  if (!goes_on && (to.add_name({pattern.host, pattern.hosts}) || to.add_network(pattern.host)))
    return true;
  if (role == list_role::allow || !text::alphanumerics.with("-._*").covers(pattern.host) ||
      !text::alphanumerics.any_in(pattern.host))
    return false;
  to.add_host_pattern(text::concat(pattern.host, goes_on ? "*" : ""), pattern.hosts);
  return true;
}

bool add_adblock_path(list_section& to, const adblock_pattern& pattern) {
  std::string_view path = pattern.rest;
  const std::string_view port =
      path.substr(0, path.starts_with(':') ? text::digits.skip(path, 1) : 0);
  path.remove_prefix(port.size());
  const result<url_prefix> server = parse_denied_url(text::concat("http://", pattern.host, port));
  if (!server || pattern.host.find_first_of("@#") != npos) return false;
  // The separator after a host is the slash that starts its path.
  if (path.starts_with('^') || path.starts_with('/')) path.remove_prefix(1);
  to.add_path_pattern(*server, pattern.hosts == scope::name ? scope::name : scope::both,
                      text::concat("/", path.substr(0, path.find('#'))));
  return true;
}

line_fault add_adblock_pattern(list_section& to, const adblock_pattern& pattern, list_role role) {
  if (pattern.rest.empty() || pattern.rest == "^")
    return add_adblock_host(to, pattern, role) ? line_fault{} : names_no_host;
  if (role == list_role::allow) return "in an allow list, write a path as a URL prefix";
  return add_adblock_path(to, pattern) ? line_fault{} : "a rule with a path needs one exact host";
}

}  // namespace

line_fault add_adblock_rule(list_builder& list, std::string_view rule) {
  const bool is_exception = rule.starts_with("@@");
  rule.remove_prefix(is_exception ? 2 : 0);
  // A path may hold a "$" too, so the last one starts the options.
  std::optional<std::string_view> written;
  if (const std::size_t dollar = rule.rfind('$'); dollar != npos) {
    written = rule.substr(dollar + 1);
    rule = rule.substr(0, dollar);
  }
  if (rule.size() > longest_pattern) return "this Adblock pattern is longer than 8 KiB";
  const std::optional<adblock_options> options = read_adblock_options(written);
  const std::optional<adblock_pattern> pattern = split_adblock_pattern(rule);
  if (!pattern) return names_no_host;
  if (!options || (options->denyallow && (is_exception || list.role == list_role::allow)))
    return "this Adblock rule has an option that urlward does not apply";
  const auto add_to = [&](list_section& to) {
    return add_adblock_pattern(to, *pattern, list.role);
  };
  if (is_exception) {
    if (options->is_important) add_to(list.important_excepted);
    return add_to(list.excepted);
  }
  if (!options->denyallow) return add_to(options->is_important ? list.important : list.usual);
  for (const std::string_view name : text::split{*options->denyallow, '|'}) {
    if (domain::is_within(name, pattern->host))
      list.with_own_exceptions.pass_name({name, scope::both});
  }
  return add_to(list.with_own_exceptions);
}

}  // namespace urlward
