// What urlward.toml says to `lint` and `scan`.
#pragma once

#include <map>
#include <string>
#include <vector>

#include <urlward/lint.hpp>

#include "config_file.hpp"
#include "rule_selection.hpp"

namespace urlward::cli {

struct lint_config {
  rule_names running = default_rule_names();
  rule_names ignored{};
  /// Empty when it is not given.
  std::string fail_on{};
  std::map<std::string, severity, std::less<>> severities{};
  std::vector<std::string> exclude{};
  /// The protected and trusted names, and all the user's own rules.
  lint_options options{};

  [[nodiscard]] bool has_own_rule(std::string_view name) const;
  [[nodiscard]] std::vector<std::string_view> known_rules() const;
};

/// Throws `trouble`, with the file and the line.
lint_config read_lint_config(const setting& root);

}  // namespace urlward::cli
