// What the reader of each list format adds its entries to.
#pragma once

#include "policy/lists/url_list.hpp"

namespace urlward {

/// Says why a line is skipped. It is empty for a line that was understood.
using line_fault = std::string_view;

/// Returns the name in ASCII form and without trailing dots, or nothing if it is no domain. It may
/// point into `storage`.
std::optional<std::string_view> map_listed_name(std::string_view name, std::string& storage);

/// Removes the first word from `rest`, with the blanks after it.
std::string_view take_word(std::string_view& rest);

/// Collects entries that share their exceptions.
class list_section {
 public:
  /// These return false, and add nothing, for a text that is not of their kind.
  bool add_name(domain::scoped_name entry);
  bool add_network(std::string_view text);

  void add_prefix(const url_prefix& prefix, list_role role);
  /// In the pattern, "*" is any text.
  void add_host_pattern(std::string_view pattern, domain::scope hosts);
  /// Adds what `denied_prefixes::builder::add_pattern` does.
  void add_path_pattern(const url_prefix& server, domain::scope hosts, std::string_view pattern);

  /// Lifts the entries for the name's parents.
  bool pass_name(domain::scoped_name entry);

  /// Passed names do not count.
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool has_passed_names() const { return has_passed_names_; }

  url_list build(std::string source, std::shared_ptr<const url_list> excepted = {}) &&;

 private:
  domain::host_set::builder hosts_;
  domain::host_set::builder passed_hosts_;
  std::vector<std::string> host_patterns_;
  std::vector<ip_network> networks_;
  std::vector<url_prefix> allowed_;
  denied_prefixes::builder denied_;
  std::size_t size_ = 0;
  bool has_passed_names_ = false;
};

struct list_builder {
  /// Counts the entries, and no exceptions.
  [[nodiscard]] std::size_t size() const {
    return usual.size() + important.size() + with_own_exceptions.size();
  }

  /// The file covers what any of these lists covers.
  std::vector<url_list> build(const std::string& source) &&;

  list_role role;
  list_section usual{};
  /// The rest is for Adblock's `@@`, `$important` and `$denyallow`.
  list_section excepted{};
  list_section important{};
  list_section important_excepted{};
  list_section with_own_exceptions{};
};

}  // namespace urlward
