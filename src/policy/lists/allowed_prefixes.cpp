// A key is an origin and a path, with a delimiter after it. A delimiter is added to what is sought
// too, so that only whole segments match.
#include "policy/lists/allowed_prefixes.hpp"

#include <algorithm>

#include "domain/hsts/hsts.hpp"
#include "text/percent.hpp"
#include "url/scheme.hpp"
#include "url/stand_ins.hpp"

namespace urlward {
namespace {

using text::concat;

// No comparable path holds this.
constexpr std::string_view end_of_path = "%$";

/// An allowed "/docs" covers that very path, but "/docs/" does not, since it may be another page.
void add_allowed(std::vector<std::string>& keys, const std::string& prefix) {
  keys.push_back(with_slash(prefix));
  if (!prefix.ends_with('/')) keys.push_back(concat(prefix, end_of_path));
}

}  // namespace

allowed_prefixes::allowed_prefixes(const std::vector<url_prefix>& prefixes) {
  domain::host_set::builder hosts;
  std::vector<std::string> keys;
  std::vector<std::string> decoded_keys;
  for (const url_prefix& each : prefixes) {
    hosts.add({each.host, domain::scope::name});
    add_allowed(keys, each.origin() + each.path);
    std::string decoded = each.path;
    for (int i = 0; i < most_decodings && text::find_escape(decoded) != text::npos; ++i) {
      decoded = text::percent_decode(decoded);
      add_allowed(decoded_keys, each.origin() + comparable(decoded));
    }
  }
  hosts_ = std::move(hosts).build();
  keys_ = prefix_keys{std::move(keys)};
  decoded_keys_ = prefix_keys{std::move(decoded_keys)};
}

bool allowed_prefixes::has_host_of(const url_view& target) const {
  return hosts_.find(prefix_host(target)).has_value();
}

bool allowed_prefixes::has_server_of(const url_view& target, hsts_sources hsts) const {
  if (!has_host_of(target)) return false;
  const auto usual_port = [](std::string_view scheme) {
    return std::to_string(default_port(type_of(scheme)).value_or(0));
  };
  const std::string port{target.port().value_or(usual_port(target.scheme().value_or("")))};
  const std::string host = prefix_host(target);
  const auto has_origin = [&](std::string_view scheme) {
    return keys_.has_key_under(
        concat(scheme, "://", host, port == usual_port(scheme) ? "" : ':' + port, "/"));
  };
  return std::ranges::any_of(std::array{"http", "https", "ws", "wss", "ftp"}, has_origin) ||
         (port == "443" && keys_.has_key_under(concat("http://", host, "/")) &&
          domain::needs_tls(target.host().value_or(""), hsts.lists, hsts.store));
}

bool allowed_prefixes::holds_every_reading(const url_view& target,
                                           std::optional<std::string_view> written_path) const {
  const std::string origin = url_prefix{target}.origin();
  const auto key_of = [&](std::string_view path) {
    return concat(origin, comparable(path), end_of_path);
  };
  if (keys_.find(key_of(target.path())) == nullptr) return false;
  if (keys_.find(origin + '/') != nullptr) return true;
  const auto is_held = [&](const std::string& path) {
    const std::string key = key_of(path);
    const std::string* prefix = keys_.find(key);
    if (prefix == nullptr) prefix = decoded_keys_.find(key);
    if (prefix == nullptr) return false;
    // The prefix itself may name a home folder, but nothing after it may.
    return !is_ftp(target) || !may_leave_ftp_folder(key.substr(prefix->size() - 1));
  };
  const std::optional<server_readings> readings =
      find_readings(target, written_path, list_role::allow);
  return readings && std::ranges::all_of(readings->paths, is_held);
}

}  // namespace urlward
