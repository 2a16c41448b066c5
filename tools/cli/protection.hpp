// The names that are guarded against imitation.
#pragma once

#include <string>
#include <vector>

#include <urlward/lint.hpp>

#include "command_line.hpp"
#include "data_options.hpp"

namespace urlward::cli {

class protection {
 public:
  void declare(command_line& line);

  /// Throws `trouble` for a bad name or an unreadable file: guarding less than was asked for would
  /// be a wrong "safe".
  [[nodiscard]] linter make_linter(std::vector<const rule_info*> rules, const limits& limits,
                                   const known_data& data, lint_options options = {}) const;

 private:
  std::vector<std::string> names_;
  std::vector<std::string> files_;
  std::vector<std::string> trusted_;
  bool without_default_ = false;
  /// Holds the names in the files, which are read and indexed once for all linters.
  mutable std::optional<linter> listed_;
};

/// A name to protect or to trust. Throws `trouble`.
mapped_host read_site_name(std::string_view text);

}  // namespace urlward::cli
