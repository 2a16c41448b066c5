// The steps of `normalize` after parsing: unwrapping, edits, the level, and what is printed.
#pragma once

#include <functional>

#include <urlward/lint.hpp>
#include <urlward/normalize.hpp>

#include "rewrite/reading.hpp"
#include "text/regex.hpp"
#include "url/draft.hpp"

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

  /// `input` is the text that the URL was read from, and `spare` is used for the work.
  void append(std::string& out, const url_view& url, std::string_view input,
              url_draft& spare) const {
    if (prints_href()) {
      out += url.href();
    } else {
      append_pieces(out, url, input, spare);
    }
  }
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
  void append_pieces(std::string& out, const url_view& url, std::string_view input,
                     url_draft& spare) const;
  void append_field(std::string& out, const piece& each, const url_view& url,
                    std::string_view input, url_draft& spare) const;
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
  std::vector<std::string> where{};
  std::vector<std::string> where_not{};
  bool unique = false;
  std::optional<std::string> unique_by{};
  print_options print{};

  /// Returns the table of options, bound to this.
  std::vector<text::option> table();
};

/// Each thread needs its own.
struct rewrite_space {
  url_draft draft;
  url_draft spare;
  std::string field;
};

/// This is immutable, so threads can share it.
class rewriter {
 public:
  /// Throws `usage_error`. `checker` has the lists, the HSTS store and the limits.
  rewriter(const rewrite_options& options, const reading_options& reading, const linter& checker);

  /// Appends what is printed for a parsed URL, or returns false if it is dropped. `input` is the
  /// text that it was read from. Warnings are appended, if they are wanted.
  result<bool> append(std::string& out, const url_view& parsed, std::string_view input,
                      rewrite_space& space, std::vector<finding>* warnings = nullptr) const;

  /// Whether the caller is to keep only the first URL for each key.
  [[nodiscard]] bool drops_repeats() const { return drops_repeats_; }
  /// Returns the key of the URL that `append` has just printed. It lies in an argument.
  std::string_view key_of(std::string_view printed, std::string_view input,
                          rewrite_space& space) const;

 private:
  struct edit {
    /// This names the option, without any value that might be a secret.
    std::string label;
    std::function<result<void>(url_draft&)> apply;
  };
  struct condition {
    url_template field;
    text::regex pattern;
    bool must_match;
  };

  void add_edits(const rewrite_options& options, const reading_options& reading,
                 const linter& checker);
  void add_conditions(const std::vector<std::string>& texts, bool must_match,
                      const reading_options& reading, const linter& checker);
  result<void> rewrite(url_draft& draft, std::vector<finding>* warnings) const;

  normal_level level_ = normal_level::safe;
  /// Under `unwrap` this holds the options for parsing a target.
  std::optional<parse_options> unwrapping_;
  std::vector<edit> edits_;
  std::vector<condition> conditions_;
  bool drops_repeats_;
  std::optional<url_template> key_;
  url_template printer_;
};

/// Percent-encodes what would break a row or mislead a terminal: controls, format characters and
/// bytes that are not UTF-8.
std::string escape_unsafe(std::string_view text);

std::optional<url_part> find_part(std::string_view part_name);

}  // namespace urlward::detail
