// Hosts, networks and URL prefixes, from settings or from a list as it is published.
#pragma once

#include <string>
#include <string_view>

#include <urlward/policy.hpp>

#include "domain/host_set.hpp"
#include "ip/network_set.hpp"
#include "lint/context.hpp"
#include "policy/prefix_set.hpp"

namespace urlward {

struct url_list {
  /// This names the list's file in messages. It is empty for the entries of settings.
  std::string source{};
  domain::host_set hosts{};
  detail::network_set networks{};
  prefix_set prefixes{};

  /// Returns words such as " in list.txt", to follow an entry in a message.
  [[nodiscard]] std::string mention() const { return source.empty() ? "" : " in " + source; }
};

domain::host_set index_patterns(const std::vector<host_pattern>& patterns);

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

/// Reads the text of a list, and appends what it has to say of skipped lines to `warnings`. Throws
/// `usage_error` for an allow list without entries, and for any list of which no line is
/// understood.
url_list parse_list(std::string_view text, const std::string& source, list_role role,
                    std::string& warnings);

/// Does the same for a file of up to 256 MiB.
url_list read_list_file(const std::string& path, list_role role, std::string& warnings);

}  // namespace urlward
