// The flags that come from the library's table of settings, and the urlward.toml that joins them.
#pragma once

#include <map>

#include "config/loader.hpp"
#include "options/command_line.hpp"

namespace urlward::cli {

using detail::config_loader;
using detail::setting_group;

/// Declares a flag for each setting of the groups. The flags add their values to `settings`.
void declare_settings(command_line& line, config& settings,
                      std::initializer_list<setting_group> groups);

/// Declares the policy's flags, and --config for its `file`.
void declare_policy(command_line& line, config& settings, std::optional<std::string>& file);

/// `encoding` gets ICU's name for it.
void declare_encoding(command_line& line, std::string& encoding);
void declare_limits(command_line& line, limits& bounds);

status status_of(const std::vector<finding>& findings, std::optional<severity> fail_on);

/// What one urlward.toml and the flags say. It is immutable, and shared between threads.
struct lint_setup : detail::lint_profile {
  /// The patterns of `exclude` and `per-file-ignores` count from this absolute path.
  std::string folder;
  /// This is the absolute path of the file, or empty if there is none.
  std::string file;

  /// Whether a URL that was found in the file at `path` is only a piece of `ignore-urls`.
  [[nodiscard]] bool has_pattern_with(const std::string& path, std::string_view url) const;
};

/// The settings of `lint` and `scan`, which look for a urlward.toml by themselves.
class lint_settings {
 public:
  /// In each folder, the first of these that has settings counts.
  static constexpr auto file_names =
      std::to_array<std::string_view>({"urlward.toml", ".urlward.toml", "pyproject.toml"});

  /// The limits are read when the first setup is made.
  explicit lint_settings(const limits& bounds) : limits_(bounds) {}

  void declare(command_line& line);

  [[nodiscard]] bool is_isolated() const { return isolated_; }

  /// Uses the nearest file at or above the absolute `folder`, or else above the working folder. The
  /// setup lives as long as this object. Both functions throw `usage_error`.
  const lint_setup& for_folder(const std::string& folder);
  const lint_setup& for_working_folder();

  /// Whether a file that was found by searching upwards may count. Anybody can put one into a
  /// shared folder such as /tmp. If it may not, that is among the warnings.
  bool accepts_owner_of(const std::string& path);

  /// Returns a line for each file of settings that was passed over since the last call.
  std::string take_warnings() { return std::exchange(warnings_, ""); }

 private:
  std::optional<std::string> find_in(const std::string& folder);
  std::optional<std::string> find_upwards(std::string folder);

  const limits& limits_;
  config flags_;
  std::optional<std::string> named_file_;
  bool isolated_ = false;
  std::string warnings_;

  std::optional<config_loader> loader_;
  std::map<std::optional<std::string>, lint_setup> setups_;
  std::map<std::string, std::optional<std::string>> nearest_files_;
};

}  // namespace urlward::cli
