// The flags that `lint` and `scan` share, joined with the urlward.toml that applies.
#pragma once

#include <filesystem>
#include <map>
#include <optional>

#include "lint_config.hpp"
#include "protection.hpp"
#include "scan/path_patterns.hpp"

namespace urlward::cli {

/// Immutable, and shared between threads.
struct lint_setup {
  linter checker;
  rule_selection selection;
  std::map<std::string, severity, std::less<>> severities;
  exclusions excluded;
  std::size_t longest_url;
  bool heeds_suppressions;

  /// With the severities that the user gave.
  [[nodiscard]] std::vector<finding> graded(std::vector<finding> findings) const;
};

class lint_settings {
 public:
  static constexpr std::string_view file_name = "urlward.toml";

  /// The limits are read when the first setup is made.
  explicit lint_settings(const limits& limits) : limits_(limits) {}

  void declare(command_line& line);

  [[nodiscard]] bool is_isolated() const { return isolated_; }

  /// By the nearest file at or above the absolute `folder`, or else above the working folder. Valid
  /// as long as this. Both throw `trouble`.
  const lint_setup& for_folder(const std::string& folder);
  const lint_setup& for_working_folder();

 private:
  std::optional<std::string> find_upwards(std::string folder);
  lint_setup make_setup(const std::optional<std::string>& path);

  const limits& limits_;
  rule_selection selection_;
  protection guarded_;
  data_options sources_;
  std::optional<std::string> config_;
  bool isolated_ = false;

  std::optional<known_data> data_;
  std::map<std::optional<std::string>, lint_setup> setups_;
  std::map<std::string, std::optional<std::string>> nearest_files_;
  rule_names own_rules_;
};

}  // namespace urlward::cli
