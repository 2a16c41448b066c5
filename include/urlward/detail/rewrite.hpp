// The steps of `normalize` after parsing: unwrapping, edits, the level, and what is printed.
// Like all of `detail`, this serves the command and the bindings, and may change in any release.
#pragma once

#include <functional>

#include <urlward/lint.hpp>
#include <urlward/normalize.hpp>

namespace urlward::detail {

/// Holds the pieces of a URL's host. They are absent for an address, and lie in the URL or in the
/// storage that `find_site` was given.
struct site {
  std::optional<std::string_view> subdomain;
  std::optional<std::string_view> registrable;
  std::optional<std::string_view> suffix;
};

URLWARD_API site find_site(const url_view& url, std::string& storage, suffix_list section,
                           const lists& data, const limits& bounds);

struct print_options {
  std::optional<std::string> pattern;
  bool unicode = false;
  bool defang = false;
  suffix_list section = suffix_list::all;
};

/// Prints the URL, or else a --get template.
class URLWARD_API url_template {
 public:
  /// Throws `usage_error` for a bad template. `checker` has the lists and the limits, and decides
  /// which hosts are safe to show in Unicode.
  url_template(const print_options& options, linter checker);

  /// `input` is the text that the URL was read from.
  void append(std::string& out, const url_view& url, std::string_view input) const;
  [[nodiscard]] bool prints_href() const {
    return !options_.pattern && !options_.unicode && !options_.defang;
  }

  enum class field : std::uint8_t;

 private:
  /// A piece is literal text, and then perhaps a field.
  struct piece {
    std::string literal;
    std::optional<field> kind;
    url_part part{};
    std::string parameter;
    bool decoded = false;
  };

  void read_field(std::string_view written);
  [[nodiscard]] std::string_view value_of(const piece& each, const url_view& url,
                                          std::string_view input, std::string& storage) const;
  [[nodiscard]] std::string_view shown_host(std::string_view host, std::string& storage) const;
  [[nodiscard]] std::string shown_url(const url_view& url) const;

  print_options options_;
  linter checker_;
  std::vector<piece> pieces_{1};
};

/// This is a name, and the value after its "=" if there is one.
using assignment = std::pair<std::string, std::optional<std::string>>;

/// Throws `usage_error` if there is no name. `option` is for that message.
URLWARD_API assignment parse_assignment(std::string_view option, std::string_view text);

/// Throws `usage_error` for an unknown name.
URLWARD_API normal_level level_named(std::string_view name);
URLWARD_API idna_profile profile_named(std::string_view name);

/// The members mean the same as the flags of `normalize`.
struct rewrite_options {
  normal_level level = normal_level::safe;
  idna_profile idna = idna_profile::uts46;
  bool unwrap = false;
  std::vector<assignment> set{};
  std::vector<std::string> append_path{};
  std::vector<std::string> drop_query{};
  bool strip_tracking = false;
  std::vector<assignment> set_query{};
  std::vector<assignment> append_query{};
  bool sort_query = false;
  bool hsts_upgrade = false;
  print_options print{};
  /// Messages name an option as a flag, and not as a keyword.
  bool are_flags = true;
};

/// This is immutable, so threads can share it.
class URLWARD_API rewriter {
 public:
  /// Throws `usage_error`. `checker` has the lists, the HSTS store and the limits.
  rewriter(const rewrite_options& options, const linter& checker);

  /// Returns the unwrapped, edited and normalised URL. Warnings are appended, if they are wanted.
  result<url> rewrite(const url_view& parsed, std::vector<finding>* warnings = nullptr) const;

  /// Appends what is printed for a parsed URL. It gives no warnings.
  result<void> append(std::string& out, const url_view& parsed, std::string_view input) const;

  /// Returns whether `rewrite` can neither fail nor warn.
  [[nodiscard]] bool only_normalizes() const {
    return !unwrapping_ && edits_.empty() && level_ != normal_level::key;
  }
  [[nodiscard]] const url_template& printer() const { return printer_; }

 private:
  struct edit {
    /// This names the option, without any value that might be a secret.
    std::string label;
    std::function<result<url>(const url_view&)> apply;
  };

  void add_edits(const rewrite_options& options, const linter& checker);
  result<url> edit_and_normalize(const url_view& parsed, std::vector<finding>* warnings) const;

  normal_level level_;
  /// Under `unwrap` this holds the options for parsing a target.
  std::optional<parse_options> unwrapping_;
  std::vector<edit> edits_;
  url_template printer_;
};

/// Percent-encodes what would break a row or mislead a terminal: controls, format characters and
/// bytes that are not UTF-8.
URLWARD_API std::string escape_unsafe(std::string_view text);

URLWARD_API std::optional<url_part> find_part(std::string_view part_name);

}  // namespace urlward::detail
