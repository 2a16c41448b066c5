// The flags of `fetch` that say what is sent. Most are rows of the library's table. The others are
// curl's ways to write the headers, the query and the body.
#pragma once

#include <urlward/fetch.hpp>

#include "options/command_line.hpp"

namespace urlward::cli {

struct request_options {
  request outgoing;
  bool head_only = false;

  void declare(command_line& line);

  /// Throws `usage_error`.
  [[nodiscard]] request make_request(const std::string& url) const;
};

}  // namespace urlward::cli
