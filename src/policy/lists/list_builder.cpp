#include "policy/lists/list_builder.hpp"

#include "domain/names.hpp"
#include "ip/ipv4.hpp"
#include "text/http.hpp"

namespace urlward {

std::optional<std::string_view> map_listed_name(std::string_view name, std::string& storage) {
  const auto is_mapped = [](std::string_view each) {
    return domain::is_dns_name(each) && !ip::ends_in_number(each);
  };
  // Nearly all names are mapped already, and so need no parser.
  if (is_mapped(name)) return name;
  const result<mapped_host> host = parse_host(name);
  if (!host || host->kind() != host_kind::domain) return std::nullopt;
  storage = domain::without_trailing_dots(host->ascii());
  return is_mapped(storage) ? std::optional<std::string_view>{storage} : std::nullopt;
}

std::string_view take_word(std::string_view& rest) {
  const std::string_view word = rest.substr(0, text::blanks.find(rest));
  rest.remove_prefix(text::blanks.skip(rest, word.size()));
  return word;
}

bool list_section::add_name(domain::scoped_name entry) {
  std::string storage;
  const std::optional<std::string_view> name = map_listed_name(entry.name, storage);
  if (!name) return false;
  hosts_.add({*name, entry.scope});
  ++size_;
  return true;
}

bool list_section::pass_name(domain::scoped_name entry) {
  std::string storage;
  const std::optional<std::string_view> name = map_listed_name(entry.name, storage);
  if (!name) return false;
  passed_hosts_.add({*name, entry.scope});
  has_passed_names_ = true;
  return true;
}

bool list_section::add_network(std::string_view text) {
  const result<ip_network> network = parse_network(text);
  if (!network) return false;
  networks_.push_back(*network);
  ++size_;
  return true;
}

void list_section::add_prefix(const url_prefix& prefix, list_role role) {
  if (role == list_role::allow) {
    allowed_.push_back(prefix);
  } else {
    denied_.add(prefix);
  }
  ++size_;
}

void list_section::add_host_pattern(std::string_view pattern, domain::scope hosts) {
  host_patterns_.push_back(text::concat(hosts == domain::scope::name ? "^" : R"((?:^|\.))",
                                        text::regex_for_wildcards(text::lowered(pattern)), "$"));
  ++size_;
}

void list_section::add_path_pattern(const url_prefix& server, domain::scope hosts,
                                    std::string_view pattern) {
  denied_.add_pattern(server, hosts, pattern);
  ++size_;
}

url_list list_section::build(std::string source, std::shared_ptr<const url_list> excepted) && {
  return {.source = std::move(source),
          .hosts = std::move(hosts_).build(),
          .host_patterns = text::regex_set{host_patterns_},
          .networks = detail::network_set{std::move(networks_)},
          .allowed = allowed_prefixes{allowed_},
          .denied = std::move(denied_).build(),
          .passed_hosts = std::move(passed_hosts_).build(),
          .excepted = std::move(excepted)};
}

std::vector<url_list> list_builder::build(const std::string& source) && {
  const auto shared = [](list_section& section) {
    return section.size() == 0 ? nullptr
                               : std::make_shared<const url_list>(std::move(section).build(""));
  };
  std::vector<url_list> lists;
  const auto add = [&](list_section& section, const std::shared_ptr<const url_list>& lifted) {
    if (section.size() != 0) lists.push_back(std::move(section).build(source, lifted));
  };
  const std::shared_ptr<const url_list> usual_exceptions = shared(excepted);
  add(usual, usual_exceptions);
  add(with_own_exceptions, usual_exceptions);
  add(important, shared(important_excepted));
  return lists;
}

}  // namespace urlward
