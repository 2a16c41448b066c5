// The steps of `normalize` after parsing: unwrapping, edits, the level, and what is printed.
#pragma once

#include <functional>

#include <urlward/lint.hpp>
#include <urlward/normalize.hpp>

#include "rewrite/reading.hpp"

namespace urlward::detail {

/// Holds the pieces of a URL's host. They are absent for an address, and lie in the URL or in the
/// storage that `find_site` was given.
struct site {
  std::optional<std::string_view> subdomain;
  std::optional<std::string_view> registrable;
  std::optional<std::string_view> suffix;
};

site find_site(const url_view& url, std::string& storage, suffix_list section, const lists& data,
               const limits& bounds);

struct print_options {
  std::optional<std::string> pattern;
  bool unicode = false;
  bool defang = false;
};

/// Prints the URL, or else a --get template.
class url_template {
 public:
  /// Throws `usage_error` for a bad template. `checker` has the lists and the limits, and decides
  /// which hosts are safe to show in Unicode.
  url_template(const print_options& options, suffix_list section, linter checker);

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
  suffix_list section_;
  linter checker_;
  std::vector<piece> pieces_{1};
};

/// The members mean the same as the flags of `normalize`.
struct rewrite_options {
  std::string level = "safe";
  bool unwrap = false;
  std::vector<text::assignment> set{};
  std::vector<std::string> append_path{};
  std::vector<std::string> drop_query{};
  bool strip_tracking = false;
  std::vector<text::assignment> set_query{};
  std::vector<text::assignment> append_query{};
  bool sort_query = false;
  bool hsts_upgrade = false;
  print_options print{};

  /// Returns the table of options, bound to this.
  std::vector<text::option> table();
};

/// This is immutable, so threads can share it.
class rewriter {
 public:
  /// Throws `usage_error`. `checker` has the lists, the HSTS store and the limits.
  rewriter(const rewrite_options& options, const reading_options& reading, const linter& checker);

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

  void add_edits(const rewrite_options& options, const reading_options& reading,
                 const linter& checker);
  result<url> edit_and_normalize(const url_view& parsed, std::vector<finding>* warnings) const;

  normal_level level_ = normal_level::safe;
  /// Under `unwrap` this holds the options for parsing a target.
  std::optional<parse_options> unwrapping_;
  std::vector<edit> edits_;
  url_template printer_;
};

/// Percent-encodes what would break a row or mislead a terminal: controls, format characters and
/// bytes that are not UTF-8.
std::string escape_unsafe(std::string_view text);

std::optional<url_part> find_part(std::string_view part_name);

}  // namespace urlward::detail
