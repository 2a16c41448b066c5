// Tells which [[client]] a request comes from.
#pragma once

#include <map>

#include "config/loader.hpp"

namespace urlward::proxy {

using detail::client_entry;

/// These are the user and the password of a Proxy-Authorization field (RFC 7617).
struct credentials {
  std::string user;
  std::string password;
};

/// Both are empty if the field has another scheme, or is malformed.
credentials read_credentials(std::string_view field);

/// This takes milliseconds on purpose, so the event loop must not call it.
bool matches_hash(const std::string& password, const std::string& hash);

class client_directory {
 public:
  explicit client_directory(std::vector<client_entry> entries);

  [[nodiscard]] bool is_empty() const { return entries_.empty(); }

  /// Returns the client without a password whose network fits best, or null.
  [[nodiscard]] const client_entry* by_address(const ip_address& address) const;
  /// Returns the client of that name if it has a password and may come from there, or null.
  [[nodiscard]] const client_entry* by_name(std::string_view name, const ip_address& address) const;
  /// An unknown user is tried against this, so that the time does not tell which users exist.
  [[nodiscard]] const std::string& any_hash() const { return any_hash_; }

  /// A password that has matched once is not hashed again.
  [[nodiscard]] bool remembers(const client_entry& client, std::string_view password) const;
  void remember(const client_entry& client, std::string password);

 private:
  std::vector<client_entry> entries_;
  /// The smallest networks come first.
  std::vector<std::pair<ip_network, const client_entry*>> networks_;
  std::map<std::string_view, const client_entry*> names_;
  std::map<const client_entry*, std::string> passwords_;
  std::string any_hash_;
};

}  // namespace urlward::proxy
