#pragma once

#include <concepts>
#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include <urlward/export.h>
#include <urlward/error.hpp>
#include <urlward/host.hpp>
#include <urlward/hsts.hpp>
#include <urlward/lists.hpp>
#include <urlward/parser.hpp>
#include <urlward/url.hpp>

namespace urlward {

/// Says how serious a finding is. Rules whose severity is `note` are off by default.
enum class severity : std::uint8_t { note, warning, error };

/// Returns "note", "warning" or "error". The text is static.
[[nodiscard]] URLWARD_API std::string_view name(severity level) noexcept;

/// Holds a rule's manual page. All its text is static.
struct rule_info {
  std::string_view name;
  urlward::severity severity;
  std::string_view summary;
  std::string_view explanation;
  /// The examples are URLs, or Markdown links for a rule on links.
  std::string_view bad_example;
  std::string_view good_example;
};

/// Returns every rule, in the order in which they run.
[[nodiscard]] URLWARD_API std::span<const rule_info* const> rules() noexcept;

/// Returns the rule of that name, or null.
[[nodiscard]] URLWARD_API const rule_info* find_rule(std::string_view name) noexcept;

/// Replaces one span of a text.
struct text_edit {
  byte_span span;
  std::string replacement;
};

/// Mends a finding. None is offered for a URL that is ambiguous or deceptive, whichever rules were
/// chosen.
struct fix {
  /// This is the URL with the edits made.
  std::string url;
  /// This is true if the fix changes nothing for any client.
  bool safe = false;
  /// The edits are in order, and do not overlap.
  std::vector<text_edit> edits;
};

/// Reports that a rule is broken, and where.
struct finding {
  std::string rule;
  urlward::severity severity{};
  byte_span span;
  /// The message is for people, and is safe to print. Its wording may change between releases.
  std::string message;
  std::optional<urlward::fix> fix{};
};

/// Defines a rule of the user's own.
struct pattern_rule {
  /// The name has lower-case letters, digits and hyphens. A built-in rule of the same name still
  /// runs.
  std::string name;
  /// The pattern is in RE2's syntax. It is sought in the URL as written, and then in its normal
  /// form.
  std::string pattern;
  std::string message;
  urlward::severity severity = severity::warning;
};

/// Holds the settings of a linter. A `config` fills this from settings by name.
struct lint_options {
  /// These rules run; take them from `rules` or `find_rule`. By default all but the notes run.
  std::optional<std::vector<const rule_info*>> rules{};
  /// Homographs and typos of these names, such as your own, are reported. Each stands for its whole
  /// site.
  std::vector<mapped_host> protect{};
  /// If true, the list of popular names is protected too.
  bool default_protect = true;
  /// These hosts and their subdomains are never reported for looking like another.
  std::vector<mapped_host> trust{};
  /// These rules of the user's own run after the built-in ones.
  std::vector<pattern_rule> pattern_rules{};
  urlward::limits limits{};
  urlward::lists lists{};
  /// This store adds HSTS hosts to the preloaded ones. The linter keeps it, and sees what it learns
  /// later.
  std::shared_ptr<const hsts_store> hsts{};
  /// The rules of these names report with another severity than their own.
  std::map<std::string, severity, std::less<>> severities{};
  /// Nothing is reported of a URL in which one of these RE2 patterns is found.
  std::vector<std::string> ignore_urls{};
  /// A finding that is a note because of its place in a text is shown only for these rules. By
  /// default it is shown if `rules` is given.
  std::optional<std::set<std::string, std::less<>>> shown_notes{};
};

class config;

namespace detail {
class compiled_linter;
}

/// Checks URLs for homographs and other phishing tricks. It is immutable, cheap to copy, and safe
/// to share between threads.
class URLWARD_API linter {
 public:
  /// Makes a linter. Throws std::invalid_argument for a null rule, so that a misspelt name is never
  /// skipped, for a protected host that is no name with a suffix, and for a bad pattern rule.
  explicit linter(const lint_options& options = {});

  /// Makes a linter from settings by name. Throws std::invalid_argument for a bad value, with its
  /// file and line, and for a file that cannot be read.
  template <std::same_as<config> Config>  // With a plain overload, `linter{{}}` would be ambiguous.
  explicit linter(const Config& settings) : linter(from_config(settings)) {}

  /// Returns the findings for `text` as written, at most ten for each rule. An ordinary URL has
  /// none, and costs no allocation. A relative reference needs a `base`, parsed under the URL
  /// Standard. A wrapper's stated target is judged too, and a URL in the query for deception.
  [[nodiscard]] std::vector<finding> lint(std::string_view text) const;
  [[nodiscard]] std::vector<finding> lint(std::string_view text, const url_view& base) const;

  /// Lints the target of a link, and compares it with `shown`, the text that a reader sees.
  [[nodiscard]] std::vector<finding> lint_link(std::string_view text, std::string_view shown) const;

  /// Lints a bare host, as `parse_host` reads it.
  [[nodiscard]] std::vector<finding> lint_host(std::string_view text) const;

  /// Returns the host as it is safe to show: in Unicode if nothing about it is suspect, and
  /// otherwise in Punycode. Which rules were chosen makes no difference.
  [[nodiscard]] std::string display(const mapped_host& host) const;

  /// Returns the name that the host imitates, in ASCII form, such as "paypal.com" for "paypa1.com".
  /// Which rules were chosen makes no difference. A trusted host imitates nothing.
  [[nodiscard]] std::optional<std::string> imitates(const mapped_host& host) const;

 private:
  static linter from_config(const config& settings);

  friend detail::compiled_linter;

  std::shared_ptr<const detail::compiled_linter> compiled_;
};

/// Returns whether `text` is a portable URL (spec/portable-url.md): an http, https, ws, wss or ftp
/// URL from which mainstream parsers read the same host and port. A portable URL may still deceive.
[[nodiscard]] URLWARD_API bool is_portable(std::string_view text);

}  // namespace urlward
