#include <urlward/policy.hpp>

#include "policy/lists/allowed_prefixes.hpp"
#include "text/split.hpp"
#include "text/usage_error.hpp"
#include "url/parts.hpp"
#include "url/scheme.hpp"

namespace urlward {
namespace {

bool is_http(const url_view& url) { return url.scheme() == "https" || url.scheme() == "http"; }

/// Returns whether all parsers find the same host in a reference, or all find none.
bool is_unambiguous(std::string_view target) {
  // Some parsers drop these characters, and browsers read a backslash as a slash.
  if (target.empty() || target.front() == ' ' || target.back() == ' ' ||
      text::c0_controls.with("\x7F").any_in(target))
    return false;
  const std::string_view to_query = target.substr(0, target.find_first_of("?#"));
  if (to_query.find('\\') != text::npos) return false;
  if (target.starts_with("//")) return is_portable(text::concat("https:", target));
  // A colon in the first segment makes it a scheme to some parser.
  return to_query.substr(0, to_query.find('/')).find(':') == text::npos || is_portable(target);
}

/// Returns the path as it was written, if the reference has all of it.
std::optional<std::string_view> written_path(std::string_view target) {
  std::string_view path = target.substr(0, target.find_first_of("?#"));
  const std::size_t slashes = path.find("//");
  if (slashes == text::npos) return std::nullopt;
  path.remove_prefix(std::min(path.find('/', slashes + 2), path.size()));
  return path;
}

}  // namespace

std::optional<url> safe_redirect(std::string_view target, const url_view& base,
                                 std::span<const std::string> allow) {
  if (base.standard() != standard::whatwg || !is_http(base)) {
    throw text::usage_error{"the base must be an http or https URL, under the URL Standard",
                            errc::invalid_base};
  }
  std::vector<url_prefix> prefixes;
  for (const std::string& each : allow)
    prefixes.push_back(text::or_throw(parse_url_prefix(each, list_role::allow)));
  if (!is_unambiguous(target)) return std::nullopt;

  url_parts parts = parts_of(base);
  parts.username = parts.password = std::nullopt;
  const url page = *rebuild(parts, standard::whatwg);
  result<url> found = parse(target, standard::whatwg, {.base = page});
  // A path such as "//a.example" names a host as soon as a program passes on the path alone.
  if (!found || !is_http(*found) || found->username() || found->path().starts_with("//"))
    return std::nullopt;
  if (found->origin() == page.origin()) return *std::move(found);
  // Prefixes ignore a trailing dot and IPv4-mapping, but to a browser those make another origin.
  const std::string_view host = found->host().value_or("");
  if (host.ends_with('.') || host.starts_with("[::ffff:") ||
      !allowed_prefixes{prefixes}.holds_every_reading(*found, written_path(target)))
    return std::nullopt;
  return *std::move(found);
}

}  // namespace urlward
