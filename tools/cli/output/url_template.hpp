// What `normalize` prints for a URL: by default the URL, or else a --get template.
#pragma once

#include <urlward/lint.hpp>

#include "options/hosts.hpp"

namespace urlward::cli {

struct print_options {
  std::optional<std::string> pattern;
  bool unicode = false;
  bool defang = false;

  void declare(command_line& line);
};

/// This is immutable, so threads can share it.
class url_template {
 public:
  /// Throws `usage_error` for a bad template. `checker` decides which hosts are safe to show in
  /// Unicode.
  url_template(const print_options& options, site_finder sites, linter checker,
               const limits& limits);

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
  site_finder sites_;
  linter checker_;
  limits limits_;
  std::vector<piece> pieces_{1};
};

/// Percent-encodes what would break a row or mislead a terminal: controls, format characters and
/// bytes that are not UTF-8.
std::string escape_unsafe(std::string_view text);

}  // namespace urlward::cli
