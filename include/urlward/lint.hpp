#pragma once

#include <cstdint>
#include <memory>
#include <optional>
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

enum class severity : std::uint8_t { note, warning, error };

/// The enumerator's own name. The text is static.
[[nodiscard]] URLWARD_API std::string_view name(severity level) noexcept;

/// A rule's manual page. All text is static.
struct rule_info {
  std::string_view name;
  urlward::severity severity;
  std::string_view summary;
  std::string_view explanation;
  /// URLs; for a rule on links, links in Markdown.
  std::string_view bad_example;
  std::string_view good_example;
};

/// Every rule, in the order in which they run.
[[nodiscard]] URLWARD_API std::span<const rule_info* const> rules() noexcept;

/// The rule of that name, or null.
[[nodiscard]] URLWARD_API const rule_info* find_rule(std::string_view name) noexcept;

struct text_edit {
  byte_span span;
  std::string replacement;
};

/// None is offered for a URL that is ambiguous or deceptive, whichever rules were chosen.
struct fix {
  /// The text with the edits made.
  std::string url;
  /// It changes nothing for any client.
  bool safe = false;
  /// In order, and apart from each other.
  std::vector<text_edit> edits;
};

struct finding {
  std::string rule;
  urlward::severity severity{};
  byte_span span;
  /// For people, and safe to print. The wording may change between releases.
  std::string message;
  std::optional<urlward::fix> fix{};
};

/// A rule of the user's own.
struct pattern_rule {
  /// Lower-case letters, digits and hyphens. A built-in rule of the same name runs all the same.
  std::string name;
  /// In RE2's syntax; sought in the URL as written, and then in its normal form.
  std::string pattern;
  std::string message;
  urlward::severity severity = severity::warning;
};

struct lint_options {
  /// The rules to run, from `rules` or `find_rule`. By default all but the notes.
  std::optional<std::vector<const rule_info*>> rules{};
  /// Names to guard against imitation, such as one's own. Each stands for its whole site.
  std::vector<mapped_host> protect{};
  /// Guard the list of popular names too.
  bool default_protect = true;
  /// Hosts that, with their subdomains, are never reported for looking like another.
  std::vector<mapped_host> trust{};
  std::vector<pattern_rule> pattern_rules{};
  urlward::limits limits{};
  urlward::lists lists{};
  /// HSTS hosts beside the preloaded ones. The linter keeps the store, and sees what it learns.
  std::shared_ptr<const hsts_store> hsts{};
};

class linter;

namespace detail {
/// Makes a linter that also guards the names in `base`'s `protect`, without indexing them again.
/// It serves the command, and like all of `detail` may change in any release.
URLWARD_API linter extend_linter(const linter& base, const lint_options& options);
}  // namespace detail

/// Immutable once built, cheap to copy, and shareable between threads.
class URLWARD_API linter {
 public:
  /// Throws std::invalid_argument for a null rule, so that a misspelt name is never skipped,
  /// for a protected host that is no name with a suffix, and for a bad pattern rule.
  explicit linter(const lint_options& options = {});

  /// The findings for `text` as written, at most ten for each rule. An ordinary URL has none, and
  /// costs no allocation. A relative reference needs a `base`, parsed under the URL Standard.
  [[nodiscard]] std::vector<finding> lint(std::string_view text) const;
  [[nodiscard]] std::vector<finding> lint(std::string_view text, const url_view& base) const;

  /// The same for the target of a link that a reader sees as `shown`.
  [[nodiscard]] std::vector<finding> lint_link(std::string_view text, std::string_view shown) const;

  /// The findings for a bare host, as `parse_host` reads it.
  [[nodiscard]] std::vector<finding> lint_host(std::string_view text) const;

  /// The host as it is safe to show: in Unicode when nothing about it is suspect, and otherwise in
  /// Punycode. Which rules were chosen makes no difference.
  [[nodiscard]] std::string display(const mapped_host& host) const;

 private:
  friend linter detail::extend_linter(const linter& base, const lint_options& options);

  struct setup;
  explicit linter(std::shared_ptr<const setup> built) : setup_(std::move(built)) {}

  std::shared_ptr<const setup> setup_;
};

/// Whether `text` is a portable URL (spec/portable-url.md): an http, https, ws, wss or ftp URL
/// from which mainstream parsers read the same host and port. It says nothing on deception.
[[nodiscard]] URLWARD_API bool is_portable(std::string_view text);

}  // namespace urlward
