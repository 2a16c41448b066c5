// Hosts, networks and URL prefixes, from settings or from a list as it is published.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include <urlward/policy.hpp>

#include "ip/network_set.hpp"
#include "lint/context.hpp"
#include "policy/lists/allowed_prefixes.hpp"
#include "policy/lists/denied_prefixes.hpp"

namespace urlward {

/// A host as lists are searched for it: a name without trailing dots, or an address in one form.
class listed_host {
 public:
  /// This borrows the host's text.
  explicit listed_host(lint::host_view host);

  [[nodiscard]] std::string_view key() const { return address_ ? address_text_ : name_; }
  [[nodiscard]] const std::optional<ip_address>& address() const { return address_; }

 private:
  std::string_view name_;
  std::optional<ip_address> address_;
  std::string address_text_;
};

/// A URL as lists are searched for it. All three are borrowed.
struct listed_url {
  const listed_host& host;
  url_view target;
  /// This is as for `find_readings`.
  std::optional<std::string_view> written_path;
};

struct url_list {
  /// These return the entry that denies the host, the URL or the address, unless the list itself
  /// makes an exception. The second returns empty text as `denied_prefixes::find_any_reading` does.
  [[nodiscard]] std::optional<std::string> find_host(const listed_url& url) const;
  [[nodiscard]] std::optional<std::string> find_prefix(const listed_url& url) const;
  [[nodiscard]] const ip_network* find_network(const ip_address& address) const;

  /// Returns words such as " in list.txt", to follow an entry in a message.
  [[nodiscard]] std::string mention() const { return source.empty() ? "" : " in " + source; }

  /// This names the list's file in messages. It is empty for the entries of settings.
  std::string source{};
  domain::host_set hosts{};
  text::regex_set host_patterns{};
  detail::network_set networks{};
  /// A list has prefixes of one kind, as its role says.
  allowed_prefixes allowed{};
  denied_prefixes denied{};

  /// As in DNS, one of these lifts only an entry for a shorter name.
  domain::host_set passed_hosts{};
  /// As in Adblock, these lift every entry.
  std::shared_ptr<const url_list> excepted{};
};

/// Splits "*.example.com" and ".example.com" into the name and its scope.
domain::scoped_name split_pattern(std::string_view pattern);

domain::host_set index_patterns(const std::vector<host_pattern>& patterns);

}  // namespace urlward
