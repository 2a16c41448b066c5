#include "proxy/clients.hpp"

#include <crypt.h>

#include <algorithm>
#include <memory>

#include "proxy/server.hpp"
#include "text/base64.hpp"
#include "text/http.hpp"
#include "text/number.hpp"
#include "text/split.hpp"

namespace urlward::proxy {
namespace {

/// The time depends only on the size of `given`.
bool equals_in_constant_time(std::string_view given, std::string_view secret) {
  volatile std::size_t difference = given.size() ^ secret.size();
  for (std::size_t i = 0; i < given.size() && !secret.empty(); ++i)
    difference = difference | static_cast<unsigned char>(given[i] ^ secret[i % secret.size()]);
  return difference == 0;
}

std::string hashed_like(const std::string& password, const std::string& hash) {
  const auto room = std::make_unique<crypt_data>();
  const char* const made = crypt_rn(password.c_str(), hash.c_str(), room.get(), sizeof *room);
  return made == nullptr ? "" : made;
}

std::uint64_t prefix_size(const ip_network& network) {
  const std::string written = network.text();
  return text::parse_decimal(written.substr(written.find('/') + 1)).value_or(0);
}

}  // namespace

void require_password_hash(const std::string& hash) {
  // DES and MD5 are weak, and a password that was not hashed at all would pass for the first.
  const bool is_strong = std::ranges::any_of(std::array{"$2", "$5$", "$6$", "$y$"},
                                             [&](const char* id) { return hash.starts_with(id); });
  if (!is_strong || hashed_like("", hash).size() != hash.size()) {
    throw std::invalid_argument{
        "expected a whole hash by bcrypt, SHA-crypt or yescrypt, as 'openssl passwd -6' prints it"};
  }
}

credentials read_credentials(std::string_view field) {
  constexpr std::string_view scheme = "basic ";
  if (!text::equals_ignoring_case(field.substr(0, scheme.size()), scheme)) return {};
  const std::string both = text::from_base64(text::trim(field.substr(scheme.size()), text::blanks));
  const std::size_t colon = both.find(':');
  // The hash would cover only what stands before a null byte.
  if (colon == text::npos || both.find('\0') != text::npos) return {};
  return {both.substr(0, colon), both.substr(colon + 1)};
}

bool matches_hash(const std::string& password, const std::string& hash) {
  return !hash.empty() && equals_in_constant_time(hash, hashed_like(password, hash));
}

client_directory::client_directory(std::vector<client_entry> entries)
    : entries_(std::move(entries)) {
  for (const client_entry& each : entries_) {
    if (each.password_hash.empty()) {
      for (const ip_network& network : each.networks) networks_.emplace_back(network, &each);
    } else {
      names_.emplace(each.name, &each);
      any_hash_ = each.password_hash;
    }
  }
  std::ranges::sort(networks_, std::greater{},
                    [](const auto& each) { return prefix_size(each.first); });
}

const client_entry* client_directory::by_address(const ip_address& address) const {
  const auto found = std::ranges::find_if(
      networks_, [&](const auto& each) { return each.first.contains(address); });
  return found == networks_.end() ? nullptr : found->second;
}

const client_entry* client_directory::by_name(std::string_view name,
                                              const ip_address& address) const {
  const auto found = names_.find(name);
  if (found == names_.end()) return nullptr;
  const std::vector<ip_network>& networks = found->second->networks;
  const auto holds = [&](const ip_network& each) { return each.contains(address); };
  return networks.empty() || std::ranges::any_of(networks, holds) ? found->second : nullptr;
}

bool client_directory::remembers(const client_entry& client, std::string_view password) const {
  const auto found = passwords_.find(&client);
  return found != passwords_.end() && equals_in_constant_time(password, found->second);
}

void client_directory::remember(const client_entry& client, std::string password) {
  passwords_[&client] = std::move(password);
}

}  // namespace urlward::proxy
