// The edits that `normalize` makes.
#pragma once

#include <urlward/edit.hpp>

#include "options/settings.hpp"

namespace urlward::cli {

struct edit {
  /// The option that asked for it, without any value that might be a secret.
  std::string label;
  std::function<result<url>(const url_view&)> apply;
};

struct edit_options {
  std::vector<std::string> parts;
  std::vector<std::string> segments;
  std::vector<std::string> dropped;
  bool strip = false;
  std::vector<std::string> replaced;
  std::vector<std::string> appended;
  bool sort = false;
  bool upgrade = false;

  void declare(command_line& line);

  /// Returns the edits in the order of the members. They borrow from this and from `data`. Throws
  /// `usage_error`.
  [[nodiscard]] std::vector<edit> edits(const config_loader& data) const;
};

}  // namespace urlward::cli
