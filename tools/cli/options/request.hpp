// The options of `fetch` that say what is sent.
#pragma once

#include <urlward/fetch.hpp>

#include "options/command_line.hpp"

namespace urlward::cli {

struct request_options {
  request outgoing;
  bool head_only = false;
  bool no_follow = false;
  bool follow_as_get = false;
  bool ssl_reqd = false;
  std::optional<std::string> user_agent;
  std::vector<std::string> kept_headers;
  std::vector<std::string> data_pairs;
  std::vector<std::string> data_files;
  std::vector<form_part> form;
  std::vector<std::string> query_pairs;
  std::optional<std::string> cert;
  std::optional<std::string> key;

  void declare(command_line& line);

  /// Both throw `usage_error`.
  [[nodiscard]] request make_request(const std::string& url) const;
  void add_to(transfer_options& options) const;
};

}  // namespace urlward::cli
