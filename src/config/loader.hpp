// The table of settings, and linters for several folders from one set of flags.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include <urlward/config.hpp>
#include <urlward/policy.hpp>

namespace urlward::detail {

/// A command takes the flags of whole groups. Linters use all but the last, and policies the last
/// three. A policy's `deny-rule` uses `names` too.
enum class setting_group : std::uint8_t { rules, names, hsts, lists, policy };

/// The types up to `path` hold one value, and the others a list.
enum class setting_type : std::uint8_t {
  off_by_default,
  /// Its flag starts with "--no-".
  on_by_default,
  /// One of the words in `value_name`.
  choice,
  path,
  texts,
  /// A list for which being empty differs from being absent.
  optional_texts,
  ports,
  /// A list of files. Like `optional_texts`, it may be absent.
  paths,
  /// Only a file can give these.
  tables,
};

struct setting_info {
  /// This names the flag and the TOML key.
  std::string_view name;
  setting_group group;
  setting_type type;
  /// A flag takes a list with commas if this ends in ",...".
  std::string_view value_name{};
  /// A setting without help has no flag.
  std::string_view help{};
  /// A setting without a keyword is not offered in Python.
  std::string_view keyword{};
  /// A urlward.toml may come from a tree that is not trusted, so only its [policy] table, which is
  /// read on request, can name other files.
  bool in_file = true;
  /// The setting can only refuse more, and so may narrow a policy.
  bool restricts = false;
};

std::vector<const setting_info*> all_settings();
/// Returns those that Python's `Policy` has, or else its `Linter`.
std::vector<const setting_info*> keyword_settings(bool of_policy);

/// This is `config::add`, with errors worded for the command line.
void add_flag(config& to, const setting_info& setting, const std::string& value);

/// Returns the built-in rule, or throws `usage_error` with the nearest name.
const rule_info& require_rule(const std::string& name);

std::string toml_library_version();

/// RE2 states no version, so this returns the name of its loaded file, such as "libre2.so.9".
std::string regex_library_version();

/// One line of [per-file-ignores].
struct file_ignores {
  std::string pattern;
  std::vector<std::string> rules;
};

/// Whether a pyproject.toml has a [tool.urlward] table, or is broken and seems to have one.
bool has_tool_table(const std::string& path);

struct lint_profile {
  linter checker;
  /// The lowest severity that fails a run. It is absent if none does.
  std::optional<severity> fail_on;
  std::vector<std::string> exclude;
  std::vector<file_ignores> per_file_ignores;
  std::vector<std::string> ignore_urls;
  /// This counts from the folder of the settings.
  std::optional<std::string> baseline;
};

/// One [[client]] table of the proxy's settings.
struct client_entry {
  std::string name;
  std::vector<ip_network> networks{};
  /// This is in the form of crypt(3), or empty.
  std::string password_hash{};
  std::size_t max_connections = 1024;
  policy rules;
};

struct service_rules {
  policy rules;
  std::vector<client_entry> clients{};
};

/// Reads each file that the settings name only once. Every function throws `usage_error`.
class config_loader {
 public:
  explicit config_loader(config settings, const limits& bounds = {});

  [[nodiscard]] const urlward::lists& lists() const { return lists_; }
  [[nodiscard]] const hsts_store* hsts() const { return hsts_.get(); }

  /// For both, `file` is a urlward.toml that takes the place of the config's own.
  lint_profile make_linter(const std::optional<std::string>& file = {});
  [[nodiscard]] policy make_policy(const std::optional<std::string>& file = {}) const;
  /// `check_hash` throws std::invalid_argument for a password's hash that cannot be used.
  [[nodiscard]] service_rules make_service(const std::optional<std::string>& file,
                                           void (*check_hash)(const std::string&)) const;

 private:
  config settings_;
  limits limits_;
  urlward::lists lists_;
  std::shared_ptr<hsts_store> hsts_;
  /// This holds the index of the names in `protect-file`.
  std::optional<linter> listed_names_;
  std::vector<mapped_host> listed_trust_;
  /// The users' rules in all files so far, since a flag may name one of another folder.
  std::set<std::string> user_rules_;
};

}  // namespace urlward::detail
