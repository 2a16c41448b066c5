// What `normalize` prints for a URL: by default the URL, or else a --get template.
// Like all of `detail`, this serves the command and may change in any release.
#pragma once

#include <urlward/lint.hpp>

namespace urlward::detail {

struct print_options {
  std::optional<std::string> pattern;
  bool unicode = false;
  bool defang = false;
  suffix_list section = suffix_list::all;
};

/// This is immutable, so threads can share it.
class URLWARD_API url_template {
 public:
  /// Throws `usage_error` for a bad template. `checker` has the lists and the limits, and decides
  /// which hosts are safe to show in Unicode.
  url_template(const print_options& options, linter checker);

  void append(std::string& out, const url_view& url) const;
  [[nodiscard]] bool prints_href() const {
    return !options_.pattern && !options_.unicode && !options_.defang;
  }

 private:
  /// A piece is literal text, followed by a field unless the field's name is empty.
  struct piece {
    std::string literal;
    std::string field;
    std::optional<std::string> parameter;
    bool decoded = false;
  };

  void read_field(std::string_view written);
  [[nodiscard]] std::string value_of(const piece& each, const url_view& url) const;
  [[nodiscard]] std::string shown_host(std::string_view host) const;
  [[nodiscard]] std::string shown_url(const url_view& url) const;

  print_options options_;
  linter checker_;
  std::vector<piece> pieces_{1};
};

/// Percent-encodes what would break a row or mislead a terminal: controls, format characters and
/// bytes that are not UTF-8.
URLWARD_API std::string escape_unsafe(std::string_view text);

URLWARD_API std::optional<url_part> find_part(std::string_view part_name);

}  // namespace urlward::detail
