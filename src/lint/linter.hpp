// What stands behind a `linter`. Extraction and the settings use it too.
#pragma once

#include <array>
#include <functional>
#include <map>

#include <urlward/lint.hpp>

#include "domain/host_set.hpp"
#include "lint/embedded.hpp"
#include "lint/occurrence.hpp"
#include "lint/rule.hpp"
#include "text/regex.hpp"

namespace urlward {
namespace lint {

/// What the linters for a tree's folders have in common.
struct shared_settings {
  /// These are the names of the user's rules, even of those that are off.
  std::set<std::string> known_rules{};
  /// This holds more protected names, in one index.
  std::shared_ptr<const domain::name_store> names{};
};

/// The user's `pattern_rule`s, compiled.
class user_rules {
 public:
  /// Throws std::invalid_argument for a bad name or pattern.
  explicit user_rules(const std::vector<pattern_rule>& definitions);

  [[nodiscard]] bool is_empty() const { return reported_.empty(); }
  [[nodiscard]] bool has(std::string_view name) const {
    return std::ranges::count(reported_, name, &finding::rule) != 0;
  }
  void check(const context& url, std::vector<finding>& findings) const;

 private:
  std::vector<finding> reported_;
  text::regex_set patterns_;
};

/// Throws std::invalid_argument unless a user's rule may have this name.
void require_rule_name(const std::string& name);

/// Returns the names of the built-in rules, and then those of the user's.
std::vector<std::string_view> rule_names(const std::set<std::string>& of_user);

/// Returns the message for a name that is not among the `known` ones.
std::string no_such_rule(std::string_view name, const std::vector<std::string_view>& known);

/// Lints a text, and hands on each URL's findings in order. Their edits are spans of that text.
using findings_source = std::function<void(
    const std::string&, const std::function<void(const std::vector<finding>&)>&)>;

/// Fixes the text until nothing is left to fix, and returns the number of fixes.
std::uint64_t apply_fixes(std::string& text, bool unsafe_too, const findings_source& lint_text);

}  // namespace lint

class detail::compiled_linter {
 public:
  explicit compiled_linter(const lint_options& options, const lint::shared_settings& shared = {});

  static const compiled_linter& of(const linter& checker) { return *checker.compiled_; }
  static linter wrap(compiled_linter compiled);

  [[nodiscard]] const lint::lint_data& data() const { return data_; }
  [[nodiscard]] const urlward::limits& limits() const { return options_.limits; }

  [[nodiscard]] std::vector<finding> lint_occurrence(const lint::occurrence& url) const;

  /// Whether a finding of `lint_occurrence` is a note that nobody has asked to see.
  [[nodiscard]] bool is_hidden_note(const finding& found) const {
    return found.severity == severity::note && std::ranges::count(hidden_notes_, found.rule) != 0;
  }

  /// Returns the names of all rules, the user's too, even if they are off.
  [[nodiscard]] std::vector<std::string_view> rule_names() const;
  [[nodiscard]] bool knows(const std::string& rule) const {
    return find_rule(rule) != nullptr || known_rules_.contains(rule);
  }
  [[nodiscard]] bool runs(std::string_view rule) const;
  [[nodiscard]] bool has_user_rules() const { return !user_rules_.is_empty(); }

  /// Lints the URL itself, and no URL inside it.
  [[nodiscard]] std::vector<finding> lint_alone(std::string_view text,
                                                std::optional<url_view> base = {}) const;

  /// Returns the severity that the user gave to the rule, or else its usual one.
  [[nodiscard]] severity severity_of(std::string_view rule, severity usual) const;

 private:
  friend linter;

  /// One text to lint, with what is known of it.
  struct input {
    std::string_view text;
    lint::context::form form = lint::context::whole_url;
    std::string_view link_text{};
    const lint::occurrence* in_file = nullptr;
    /// This is `in_file` of the outermost URL.
    const lint::occurrence* outermost = in_file;
    bool looks_inside = true;
    /// These three are set for a text that stands inside another URL.
    std::size_t depth = 0;
    std::string_view label{};
    bool only_deception = false;
  };

  void choose_rules(const lint_options& options);
  [[nodiscard]] std::vector<finding> run(const input& url, const parse_options& options) const;
  void run_rules(const input& url, const parse_options& options,
                 std::vector<finding>& findings) const;
  bool apply_all(const input& url, const lint::context& parsed,
                 std::vector<finding>& findings) const;
  void lint_embedded(const input& outer, const lint::embedded_url& inner,
                     std::string_view link_text, std::vector<finding>& findings) const;
  bool apply(const lint::rule& rule, const lint::context& url,
             std::vector<finding>& findings) const;
  [[nodiscard]] bool trusts(const lint::context& url) const;
  [[nodiscard]] bool breaks_silent_rule(const lint::context& url) const;
  /// Whether no rule, chosen or not, finds the URL deceptive or malformed.
  [[nodiscard]] bool is_sound(std::string_view text) const;
  [[nodiscard]] std::string_view choose_link_text(const lint::occurrence& url) const;

  lint::lint_data data_;
  domain::host_set trusted_;
  lint::user_rules user_rules_;
  decltype(lint_options::severities) severities_;
  std::set<std::string> known_rules_;
  text::regex_set ignored_urls_;
  std::vector<std::string_view> hidden_notes_;
  parse_options options_;
  std::array<std::vector<const lint::rule*>, 5> rules_by_class_;
  /// The rules on deception that were not chosen. They report nothing, but still forbid fixes.
  std::vector<const lint::rule*> silent_rules_;
};

}  // namespace urlward
