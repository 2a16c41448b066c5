// Linters and policies from plain text, as the C API and the Python module get it. A bad setting
// throws `failure` or std::invalid_argument.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <urlward/policy.hpp>

namespace urlward::binding {

using texts = std::vector<std::string>;

struct data_settings {
  std::optional<std::string> folder;
  std::optional<std::string> hsts_file;
};

struct linter_settings {
  std::optional<texts> select;
  texts extend_select;
  texts ignore;
  bool all_rules = false;
  texts protect;
  bool default_protect = true;
  texts trust;
  data_settings data;
};

struct policy_settings {
  texts allow_nets;
  std::vector<std::uint16_t> allow_ports;
  texts allow_schemes;
  texts allow_private_hosts;
  texts allow_lookalike_hosts;
  bool allow_credentials = false;
  bool allow_downgrade = false;
  std::optional<texts> only_hosts;
  texts deny_hosts;
  texts deny_nets;
  texts deny_regexes;
  data_settings data;
};

struct known_data {
  explicit known_data(const data_settings& given);

  urlward::lists lists;
  std::shared_ptr<hsts_store> hsts;
};

struct linter_setup {
  explicit linter_setup(const linter_settings& given);

  known_data data;
  linter checker;
};

struct policy_setup {
  explicit policy_setup(const policy_settings& given);

  known_data data;
  policy rules;
};

/// A resolver's answer.
std::vector<ip_address> read_addresses(const texts& given);

}  // namespace urlward::binding
