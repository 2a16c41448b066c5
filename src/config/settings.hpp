#pragma once

#include <optional>
#include <set>
#include <span>

#include "config/loader.hpp"
#include "config/value.hpp"
#include "lint/linter.hpp"
#include "policy/policy.hpp"

namespace urlward {
namespace settings {

/// The settings once they are understood. The file is applied to this first, and then the rest.
struct resolved {
  lint_options lint{};
  policy_options policy{};
  policy_source source{};
  std::optional<std::string> data_dir{};
  std::optional<std::string> hsts_file{};
  std::vector<std::string> protect_files{};
  std::vector<std::string> trust_files{};
  std::vector<std::string> narrowing_files{};
  std::vector<std::string> denied_rules{};
  std::vector<std::string> exclude{};
  std::optional<std::string> baseline{};
  std::optional<severity> fail_on = severity::warning;
  std::vector<detail::file_ignores> per_file_ignores{};

  std::set<std::string, std::less<>> running_rules{};
  std::set<std::string, std::less<>> ignored_rules{};
  std::set<std::string, std::less<>> shown_notes{};
  /// The users' rules that the values being applied may name.
  std::set<std::string> user_rules{};
  bool is_applying_file = false;
  /// A file may turn every rule off, but for a caller who chooses rules that is a mistake.
  bool needs_a_rule = false;
};

struct setting {
  detail::setting_info info;
  /// Throws `usage_error`: a value that is not understood must never leave a door open.
  void (*apply)(resolved&, const value&);
};

std::span<const setting> table();

/// Returns the keys of a file's [policy] table, or else those of its top level.
std::vector<std::string_view> keys_in_file(bool of_policy);

/// Reads the [[client]] tables of a file, each of which narrows `rules`. Throws `usage_error`.
std::vector<detail::client_entry> read_clients(const config& settings, const policy& rules,
                                               void (*check_hash)(const std::string&));

/// Reads a name to protect or to trust.
result<mapped_host> parse_site_name(std::string_view text);

/// Reads the text of a urlward.toml. Throws `usage_error`.
std::string read_config_text(const std::string& path);

/// Throws `usage_error` for what is wrong in a policy's settings. No list is read.
void check_policy_settings(const config& settings, bool only_restrictions);

}  // namespace settings

struct detail::config_layers {
  static const config_layers& of(const config& settings);
  /// Copies the layers first if another config shares them.
  static config_layers& edit(config& settings);

  /// Adds values to the named setting, which counts as given even if there are none. `key` is how
  /// errors name it. Throws `usage_error` for an unknown name.
  void add(std::string_view name, std::span<const std::string> values, std::string_view key,
           settings::value::source from = settings::value::source::argument);

  /// Adds a rule of the user's own, as a [[rule]] table does.
  void add_rule(std::string_view name, std::string_view pattern, std::string_view message,
                std::string_view severity);

  std::optional<settings::value> file;
  std::string file_path;
  /// The values that were added, under the settings' names.
  std::map<std::string_view, settings::value> added;
  /// The added values were taken out of the file, and count as a part of it.
  bool added_are_of_file = false;
  /// If set, the files that the settings name are read through this, which is borrowed.
  io::file_copies* copies = nullptr;
};

}  // namespace urlward
