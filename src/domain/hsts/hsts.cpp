#include "domain/hsts/hsts.hpp"

#include "domain/list_data.hpp"
#include "domain/names.hpp"
#include "text/number.hpp"
#include "url/input.hpp"
#include "url/parts.hpp"
#include "url/scheme.hpp"

namespace urlward {
namespace {

bool is_preloaded(std::string_view name, const lists& data) {
  const detail::list_data& known = detail::list_data::of(data);
  name = domain::without_trailing_dots(name);
  for (std::string_view tree = domain::storable_part(name); !tree.empty();
       tree = domain::parent_of(tree)) {
    if (known.hsts_trees.contains(tree)) return true;
  }
  return known.hsts_hosts.contains(name);
}

/// Takes an http or ws URL. The URL Standard has mapped the host of one, but RFC 3986 has not.
bool is_hsts_host(const url_view& target, const lists& data, const hsts_store* learned) {
  const std::string_view name = target.host().value_or("");
  if (target.standard() == standard::whatwg)
    return target.host_kind() == host_kind::domain && domain::needs_tls(name, data, learned);
  const result<mapped_host> host = parse_host(name, {.limits = {.url = longest_input}});
  return host && host->kind() == host_kind::domain &&
         domain::needs_tls(host->ascii(), data, learned);
}

}  // namespace

bool domain::needs_tls(std::string_view name, const lists& data, const hsts_store* learned) {
  if (is_preloaded(name, data) && !parent_of(without_trailing_dots(name)).empty()) return true;
  if (learned == nullptr) return false;
  const result<mapped_host> host = parse_host(name, {.limits = {.url = longest_input}});
  return host && learned->covers(*host);
}

bool has_hsts(const mapped_host& host, const lists& data, const hsts_store* learned) {
  return host.kind() == host_kind::domain &&
         (is_preloaded(host.ascii(), data) || (learned != nullptr && learned->covers(host)));
}

url hsts_upgrade(const url_view& target, const lists& data, const hsts_store* learned) {
  if (target.scheme() == "https") return url{target};
  const scheme_type type = type_of(text::lowered(target.scheme().value_or("")));
  if (type != scheme_type::http && type != scheme_type::ws) return url{target};
  if (!is_hsts_host(target, data, learned)) return url{target};
  url_parts parts = parts_of(target);
  parts.scheme = type == scheme_type::http ? "https" : "wss";
  if (text::parse_decimal(parts.port.value_or("")) == 80) parts.port = "443";
  return *rebuild(parts, target.standard());
}

}  // namespace urlward
