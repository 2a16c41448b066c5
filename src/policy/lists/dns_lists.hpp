// Blocklists in the formats of DNS servers. Each reader returns nothing for a line of another
// format.
#pragma once

#include "policy/lists/list_builder.hpp"

namespace urlward {

/// Reads a line such as "address=/example.com/#".
std::optional<line_fault> add_dnsmasq_line(list_section& to, std::string_view word);

/// Reads a line such as `local-zone: "example.com" always_nxdomain`, given as its first word and
/// the rest.
std::optional<line_fault> add_unbound_line(list_section& to, std::string_view first,
                                           std::string_view rest);

/// Reads a response policy zone (RPZ), whose lines depend on those before them.
class rpz_reader {
 public:
  std::optional<line_fault> add_line(list_section& to, std::string_view line);

 private:
  /// Returns the name from the root, in lower case and without its trailing dot.
  [[nodiscard]] std::string whole_name(std::string_view owner) const;
  line_fault add_record(list_section& to, std::string_view owner, std::string_view target) const;

  std::string origin_;
  /// This is the zone's own name, which is no part of its entries.
  std::string zone_;
  int soa_lines_left_ = 0;
  bool has_records_ = false;
};

}  // namespace urlward
