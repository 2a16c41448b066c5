// Any number of names, each with or without its subdomains. A host is sought label by label, so the
// time does not grow with their number.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "domain/name_index.hpp"

namespace urlward::domain {

/// Says which hosts a name stands for.
enum class scope : std::uint8_t { name, subdomains, both };

struct scoped_name {
  std::string_view name;
  domain::scope scope;

  /// Returns "example.com", "*.example.com" or ".example.com".
  [[nodiscard]] std::string pattern() const;
};

class host_set {
 public:
  class builder {
   public:
    /// A name that is longer than DNS allows is left out.
    void add(scoped_name entry);
    host_set build() &&;

   private:
    void flush(scope which);

    /// The names of each scope that are not indexed yet, with a line feed after each.
    std::array<std::string, 3> pending_;
    std::vector<std::pair<scope, name_store>> stores_;
  };

  /// Returns the longest entry that covers the host, as a piece of `host`. Names are compared byte
  /// by byte, so both sides must be mapped, and be without trailing dots.
  [[nodiscard]] std::optional<scoped_name> find(std::string_view host) const {
    return is_empty() ? std::nullopt : search(host);
  }

  [[nodiscard]] bool is_empty() const { return stores_.empty(); }

 private:
  [[nodiscard]] std::optional<scoped_name> search(std::string_view host) const;

  std::vector<std::pair<scope, name_store>> stores_;
};

}  // namespace urlward::domain
